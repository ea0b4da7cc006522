import { type JSX, render } from 'preact';
import type { ShowView } from '../../src/live/broadcast/view.js';
import '../theme.css';
// A stream is dark, whatever the streamer's system prefers.
import '../palettes/dark.css';
import { useConnection } from '../show/connection.js';
import { Bar } from './bar.js';
import { Board } from './board.js';
import { Lobby } from './lobby.js';
import { MOST_CHOOSERS, Panel } from './panel.js';
import { Choosers, Standings } from './players.js';
import './overlay.css';
import './bar.css';
import './panel.css';
import './players.css';

/** More than this many places do not fit beside the board, so their list replaces it. */
const MOST_PLACES = 7;
const SIZES = [1.6, 1.35, 1.15, 1, 0.9, 0.8, 0.72, 0.66, 0.6];

function Overlay(): JSX.Element | null {
  const { update, state } = useConnection({ role: 'overlay' });
  if (!update) return null;
  const { view, roundFrames, at } = update;
  const List = playerListFor(view);
  const notices = state === 'open' ? view.notices : ['The show will be right back.'];
  return (
    <main class="overlay" data-act={view.act} data-list={List !== undefined || undefined}>
      <Bar view={view} at={at} />
      {notices.length > 0 && (
        <p class="notices" role="status">
          {notices.join(' ')} {view.isWaiting && 'The game waits, and seats are kept.'}
        </p>
      )}
      <div class="screen">
        {view.act === 'lobby' && <Lobby view={view} />}
        {List ? (
          <List view={view} at={at} sizes={SIZES} />
        ) : (
          roundFrames && <Board roundFrames={roundFrames} view={view} />
        )}
      </div>
      <Panel view={view} at={at} hasPlayersOnScreen={List !== undefined} />
    </main>
  );
}

function playerListFor({ act, seats, prompts }: ShowView): typeof Choosers | undefined {
  if (act === 'results') return seats.length > MOST_PLACES ? Standings : undefined;
  const asked = prompts.flatMap((prompt) => prompt.seats).length;
  return asked > MOST_CHOOSERS ? Choosers : undefined;
}

render(<Overlay />, document.getElementById('app') as HTMLElement);
