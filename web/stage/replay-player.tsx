import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RenderedReplay } from '../../src/drawing/render-replay.js';
import { ReplayLog } from './replay-log.js';
import { Stage } from './stage.js';
import { frameUnpacker } from './unpack-frames.js';
import './replay-player.css';

const SPEEDS = [0.5, 1, 2, 4];
const PAUSE_MS = 500;

const ICONS = {
  first: 'M3 3h2v10H3zM13 3v10L6 8z',
  back: 'M11 3v10L4 8z',
  forward: 'M5 3v10l7-5z',
  last: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

interface ReplayPlayerProps {
  rendered: RenderedReplay;
  /** The round to go to, where 0 is the setup. The player goes on from there by itself. */
  round?: number;
  onRound?(round: number): void;
}

export function ReplayPlayer({ rendered, round: asked, onRound }: ReplayPlayerProps): JSX.Element {
  const last = rendered.rounds.length - 1;
  const within = (round: number): number => Math.max(0, Math.min(last, round));
  // Only a step forward is animated: any other move shows where the round ends.
  const [place, setPlace] = useState({ round: asked ?? 0, animated: false });
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [finished, setFinished] = useState<unknown>(undefined);
  const round = within(place.round);
  const unpack = useMemo(() => frameUnpacker(rendered.elements), [rendered]);
  const frames = useMemo(() => unpack(rendered.rounds[round].frames), [unpack, rendered, round]);
  const shownReplay = useRef(rendered);

  useEffect(() => {
    const isNewReplay = shownReplay.current !== rendered;
    shownReplay.current = rendered;
    setPlace((now) => {
      const to = asked ?? (isNewReplay ? 0 : now.round);
      return to === now.round ? now : { round: to, animated: to === now.round + 1 };
    });
  }, [asked, rendered]);

  function go(to: number): void {
    if (within(to) === round) return;
    setPlace({ round: within(to), animated: to === round + 1 });
    onRound?.(within(to));
  }

  function seek(to: number): void {
    setPlaying(false);
    go(to);
  }

  function toggle(): void {
    if (!playing) go(round === last ? 0 : round + 1);
    setPlaying(!playing);
  }

  useEffect(() => {
    if (!playing || finished !== frames) return;
    const timer = setTimeout(() => (round === last ? setPlaying(false) : go(round + 1)), PAUSE_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, finished, frames, speed]);

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || target instanceof HTMLSelectElement) return;
    const to = { ArrowLeft: round - 1, ArrowRight: round + 1, Home: 0, End: last }[key];
    if (to !== undefined) seek(to);
    else if (key === ' ' && !(target instanceof HTMLButtonElement)) toggle();
    else return;
    event.preventDefault();
  }

  const stepper = (label: string, icon: string, to: number): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={within(to) === round}
      onClick={() => seek(to)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );

  return (
    <section class="replay-player" aria-label={`Replay of ${rendered.game}`} tabIndex={-1} onKeyDown={onKeyDown}>
      <div class="replay-screen">
        <Stage
          frames={frames}
          speed={place.animated ? speed : Number.POSITIVE_INFINITY}
          onDone={() => setFinished(frames)}
        />
        <div class="replay-controls">
          {stepper('First round', ICONS.first, 0)}
          {stepper('Previous round', ICONS.back, round - 1)}
          <button type="button" class="primary replay-play" onClick={toggle}>
            {playing ? 'Pause' : 'Play'}
          </button>
          {stepper('Next round', ICONS.forward, round + 1)}
          {stepper('Last round', ICONS.last, last)}
          <input
            type="range"
            aria-label="Round"
            min={0}
            max={last}
            value={round}
            onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
          />
          <span class="replay-count">
            {round} / {last}
          </span>
          <select
            aria-label="Speed"
            value={speed}
            onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
          >
            {SPEEDS.map((each) => (
              <option key={each} value={each}>
                {each}×
              </option>
            ))}
          </select>
        </div>
      </div>
      <ReplayLog rendered={rendered} round={round} onRound={seek} />
    </section>
  );
}
