import type { JSX } from 'preact';
import type { Offer, ShowView } from '../../src/live/broadcast/view.js';
import { useMsLeft } from '../show/time.js';
import { actTitle } from '../show/titles.js';
import { OfferCommand } from './command.js';
import { Paged } from './paged.js';
import { cycleOf } from './players.js';

const URGENT_MS = 5_000;
const SIZES = [1.4, 1.15, 1];

/** The time left and what to type, in letters that can be read when the stream is shown on a phone. */
export function Bar({ view, at }: { view: ShowView; at: number }): JSX.Element {
  const ms = useMsLeft(view, at);
  const isChoosing = view.act === 'choosing';
  // The window is still open, but what is typed on seeing this may come too late.
  const isClosing = isChoosing && ms === 0 && !view.isPaused;
  const title = view.isPaused
    ? 'Paused'
    : view.isWaiting
      ? 'Waiting for chat'
      : isClosing
        ? 'Time is up'
        : actTitle(view);
  return (
    <header class="bar" data-urgent={isChoosing && ms < URGENT_MS ? '' : undefined}>
      <div class="timer" role="timer">
        <h2>{title}</h2>
        <b>{Math.ceil(ms / 1000)}</b>
      </div>
      <Paged class="commands" sizes={SIZES} cycleMs={isChoosing ? cycleOf(view) : undefined}>
        {(isChoosing && !isClosing ? view.offers : keywordsOf(view)).map((offer) => (
          <li key={offer.command}>
            <OfferCommand offer={offer} />
          </li>
        ))}
      </Paged>
      <p class="hint">{isClosing ? 'Waiting for answers from those who see the stream late.' : hintOf(view)}</p>
      <i style={{ transform: `scaleX(${Math.min(1, ms / (view.totalMs - view.graceMs))})` }} />
    </header>
  );
}

function keywordsOf({ mode }: ShowView): Offer[] {
  return (mode === 'vote' ? ['!help'] : ['!join', '!me', '!help', '!leave']).map((command) => ({ command }));
}

function hintOf({ act, mode, joining, refusesRepeats, offers, seats }: ShowView): string {
  if (act === 'choosing') {
    const repeat =
      refusesRepeats && offers.length > 0 ? ` Same as last time? Add any number: ${offers[0].command} 77` : '';
    return `${mode === 'vote' ? 'Type one in chat to vote.' : 'Type one that is by your name.'}${repeat}`;
  }
  if (mode === 'vote') {
    const isAway = act === 'playing' && seats.some(({ playedBy }) => playedBy === 'away');
    return isAway ? 'A bot is playing for chat. Type anything to take over.' : 'Voting opens with the next countdown.';
  }
  const seat = joining === 'next game' ? 'a seat in the next game' : act === 'lobby' ? 'a seat' : "a bot's seat";
  return `!join takes ${seat}. !me gives your place. !leave frees your seat.`;
}
