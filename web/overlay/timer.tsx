import type { JSX } from 'preact';
import type { ShowView } from '../../src/live/broadcast/view.js';
import { useMsLeft } from '../show/time.js';
import { actTitle } from '../show/titles.js';

const URGENT_MS = 5_000;

export function Timer({ view, at }: { view: ShowView; at: number }): JSX.Element {
  const ms = useMsLeft(view, at);
  const isChoosing = view.act === 'choosing';
  const title = view.isPaused ? 'Paused' : isChoosing && ms === 0 ? 'Last call' : actTitle(view);
  const share = Math.min(1, ms / (view.totalMs - view.graceMs));
  return (
    <div class="timer" role="timer" data-urgent={isChoosing && ms < URGENT_MS ? '' : undefined}>
      <h2>{title}</h2>
      <b>{Math.ceil(ms / 1000)}</b>
      <div class="bar">
        <i style={{ transform: `scaleX(${share})` }} />
      </div>
    </div>
  );
}
