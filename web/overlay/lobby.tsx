import type { JSX } from 'preact';
import type { ShowView } from '../../src/live/broadcast/view.js';
import { usePage } from '../show/time.js';
import { titleOf } from '../show/titles.js';
import { linesOf } from './fitting.js';

const ROOM = { lines: 7, lettersALine: 64 };
const CHIP_LETTERS = 3;

export function Lobby({ view }: { view: ShowView }): JSX.Element {
  const lines = linesOf(view.queue.slice(0, view.mostSeats), ROOM.lettersALine, CHIP_LETTERS);
  const names = usePage(lines, ROOM.lines).flat();
  return (
    <section class="lobby">
      <h1>{titleOf(view)}</h1>
      {view.mode === 'vote' ? (
        <>
          <p class="call">Chat plays as one</p>
          <p class="muted">Type a move to vote for it. The most votes win.</p>
        </>
      ) : (
        <>
          <p class="call">
            Type <kbd>!join</kbd> in chat
          </p>
          <p class="muted">{seatsText(view)}</p>
        </>
      )}
      <ul>
        {names.map((name, at) => (
          <li key={at}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

function seatsText({ queued, mostSeats }: ShowView): string {
  if (queued > mostSeats) return `All ${mostSeats} seats are taken, and ${queued - mostSeats} wait for the next game.`;
  return `${queued} joined, of at most ${mostSeats}. Bots fill in if there are too few.`;
}
