import { type JSX, render } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShowView } from '../../src/live/broadcast/view.js';
import type { RoundFrames } from '../../src/live/round-frames.js';
import { frameUnpacker } from '../stage/unpack-frames.js';
import '../theme.css';
// A stream is dark, whatever the streamer's system prefers.
import '../palettes/dark.css';
import { useConnection } from '../show/connection.js';
import { Stage } from '../stage/stage.js';
import { Lobby } from './lobby.js';
import { Panel } from './panel.js';
import './overlay.css';
import './panel.css';

const FASTEST = 3;

function Overlay(): JSX.Element | null {
  const { update, state } = useConnection({ role: 'overlay' });
  if (!update) return null;
  const { view, roundFrames, at } = update;
  return (
    <main class="overlay" data-act={view.act}>
      <div class="screen">
        {view.act === 'lobby' && <Lobby view={view} />}
        {roundFrames && <Board roundFrames={roundFrames} view={view} />}
      </div>
      <Panel view={view} at={at} />
      {state !== 'open' && <p class="offline">The show will be right back</p>}
    </main>
  );
}

function Board({ roundFrames, view }: { roundFrames: RoundFrames; view: ShowView }): JSX.Element {
  const isPlaying = view.act === 'playing';
  const { frames, speed } = useMemo(() => {
    const all = frameUnpacker(roundFrames.elements)(roundFrames.frames);
    if (!isPlaying) return { frames: all.slice(-1), speed: 1 };
    // A round that is long, or that a reloaded page joins late, plays faster so as to end on time.
    return { frames: all, speed: Math.min(FASTEST, Math.max(1, roundFrames.ms / view.leftMs)) };
  }, [roundFrames, isPlaying]);
  return <Stage frames={frames} speed={speed} />;
}

render(<Overlay />, document.getElementById('app') as HTMLElement);
