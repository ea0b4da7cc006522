import type { JSX } from 'preact';
import type { ShownGame } from '../../src/live/studio/play-session.js';
import { useTicks } from '../ticks.js';

const TICK_MS = 100;
const URGENT_SECONDS = 3;

interface CountdownProps {
  clock: NonNullable<ShownGame['clock']>;
  heardAt: number;
}

/** Only shows the time: the server keeps it. */
export function Countdown({ clock: { seconds, left: told, isHeld }, heardAt }: CountdownProps): JSX.Element {
  useTicks(TICK_MS);
  const gone = told === undefined || isHeld ? 0 : (Date.now() - heardAt) / 1000;
  const left = Math.max(0, (told ?? seconds) - gone);
  return (
    <div class={left <= URGENT_SECONDS ? 'countdown urgent' : 'countdown'} role="timer" aria-label="Time left">
      <progress value={left} max={seconds} aria-hidden="true" />
      <b>{Math.ceil(left)} s</b>
    </div>
  );
}
