import type { JSX } from 'preact';
import type { Offer, ShownSeat, ShowView } from '../../src/live/broadcast/view.js';
import { useReplies } from '../show/time.js';
import { OfferCommand } from './command.js';
import { Paged } from './paged.js';

const LONG_NAME = 15;

interface ListProps {
  view: ShowView;
  at: number;
  sizes: readonly number[];
}

/** Each page comes twice, so that a player who looks up late still has time. */
export function cycleOf({ totalMs, graceMs }: ShowView): number {
  return (totalMs - graceMs) / 2;
}

/** Every person with their moves, in the order of their names. */
export function Choosers({ view, at, sizes, onlyAsked }: ListProps & { onlyAsked?: boolean }): JSX.Element {
  const asking = useAskingSeats(view, at);
  const offers = new Map(view.prompts.flatMap(({ seats, offers }) => seats.map((seat) => [seat, offers] as const)));
  const people = [...view.seats.entries()]
    .filter(([seat, { playedBy }]) => (onlyAsked ? offers.has(seat) : playedBy !== 'bot'))
    .sort(([, a], [, b]) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return (
    <Paged class="players choosers" sizes={sizes} cycleMs={cycleOf(view)}>
      {people.map(([seat, player]) => (
        <li key={seat} data-state={stateOf(player, offers.has(seat))} data-asking={asking.has(seat) || undefined}>
          <Heading player={player} />
          <Moves offers={offers.get(seat)} player={player} />
        </li>
      ))}
    </Paged>
  );
}

/** Every seat, by place. */
export function Standings({ view, at, sizes }: ListProps): JSX.Element {
  const asking = useAskingSeats(view, at);
  const ranked = [...view.seats.entries()].sort(([, a], [, b]) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <Paged class="players standings" sizes={sizes} cycleMs={view.act === 'results' ? cycleOf(view) : view.totalMs}>
      {ranked.map(([seat, player]) => (
        <li key={seat} data-place={player.place} data-asking={asking.has(seat) || undefined}>
          <Heading player={player} />
        </li>
      ))}
    </Paged>
  );
}

/** The seats of those who have just asked something, such as `!me`. */
function useAskingSeats(view: ShowView, at: number): Set<number | undefined> {
  return new Set(useReplies(view, at).flatMap(({ seat, isAccepted }) => (isAccepted ? seat : [])));
}

function stateOf({ hasAnswered, isRefused, playedBy }: ShownSeat, isAsked: boolean): string {
  if (hasAnswered) return 'answered';
  if (isRefused) return 'refused';
  return playedBy === 'away' ? 'away' : isAsked ? 'asked' : 'idle';
}

function Heading({ player: { name, place, score, team } }: { player: ShownSeat }): JSX.Element {
  return (
    <p class="heading">
      {place && <span class="place">{place}</span>}
      <bdi class={name.length > LONG_NAME ? 'long' : undefined}>{name}</bdi>
      <span class="score">{[team?.replaceAll('_', ' '), score].filter(Boolean).join(' · ')}</span>
    </p>
  );
}

function Moves({ offers, player }: { offers: Offer[] | undefined; player: ShownSeat }): JSX.Element {
  if (!offers)
    return <p class="moves muted">{player.playedBy === 'away' ? 'Away: type anything to return' : 'No move now'}</p>;
  return (
    <p class="moves">
      {offers.map((offer) => (
        <span key={offer.command}>
          <OfferCommand offer={offer} /> {offer.name} {offer.text && `(${offer.text})`}
        </span>
      ))}
    </p>
  );
}
