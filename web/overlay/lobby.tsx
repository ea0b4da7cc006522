import type { JSX } from 'preact';
import type { ShowView } from '../../src/live/broadcast/view.js';
import { titleOf } from '../show/titles.js';
import { Paged } from './paged.js';

const SIZES = [1, 0.8, 0.65];

export function Lobby({ view }: { view: ShowView }): JSX.Element {
  return (
    <section class="lobby">
      <h1>{titleOf(view)}</h1>
      {view.goal && <p>{view.goal}</p>}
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
          <Paged class="joined" sizes={SIZES}>
            {view.queue.slice(0, view.mostSeats).map((name, at) => (
              <li key={at}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </Paged>
        </>
      )}
    </section>
  );
}

function seatsText({ queued, mostSeats }: ShowView): string {
  if (queued > mostSeats) return `All ${mostSeats} seats are taken, and ${queued - mostSeats} wait for the next game.`;
  return `${queued} joined, of at most ${mostSeats}. Bots fill in if there are too few.`;
}
