// What the show says to one person.
import { goalText } from '../../engine/wording.js';
import { inRuns, offersText } from './offers.js';
import { CROWD, isAway } from './seating.js';
import type { Show } from './show.js';
import { standingText } from './standings.js';
import type { Offer } from './view.js';

const MOST_OFFERS_TOLD = 12;

export const MODERATOR_HELP =
  'Moderators can type !show and then start, pause, resume, skip, window SECONDS, remove NAME or allow NAME.';

/** The seat that the person plays, alone or with the crowd. */
export function seatFor({ seating }: Show, person: string): number | undefined {
  return seating.seatOf(CROWD) ?? seating.seatOf(person);
}

/** Empty unless the person has a choice now. */
export function offersFor(show: Show, person: string): readonly Offer[] {
  const seat = seatFor(show, person);
  return (show.act === 'choosing' && seat !== undefined && show.current?.ballot?.menuOf(seat)?.offers) || [];
}

export function answerOf(show: Show, person: string): string | undefined {
  return show.act === 'choosing' ? show.current?.ballot?.answerOf(person) : undefined;
}

export function helpText({ settings }: Show): string {
  const how =
    settings.mode === 'vote'
      ? 'Type a move from the screen to vote for it. The most votes win.'
      : 'Type !join to play, then type one of the moves by your name. !me gives your place and your moves, and !leave frees your seat.';
  const repeats = settings.refusesRepeats && 'To send the same move twice, add any number after it.';
  return [goalText(settings.scenario.game), how, repeats].filter(Boolean).join(' ');
}

/** `lastResult` is how the person finished the game before, if they played it. */
export function statusText(show: Show, person: string, lastResult: string | undefined): string {
  const { seating, current, act, settings } = show;
  const seat = seatFor(show, person);
  const player = seat === undefined ? null : seating.seats[seat];
  if (seat === undefined || !player || !current) {
    const where = settings.mode === 'vote' ? 'Chat plays as one.' : queueText(show, person);
    return lastResult ? `You finished the last game ${lastResult}. ${where}` : where;
  }
  const standing = act === 'results' ? current.resultOf(seat) : standingText(current.standings, seat);
  const [who, is] = player.person === CROWD ? ['Chat', 'is'] : ['You', 'are'];
  if (act === 'results')
    return `${who} finished ${standing || 'the game'}.${player.person === CROWD ? '' : ` ${queueText(show, person)}`}`;
  const away = isAway(player) ? ' A bot plays this seat until you type something.' : '';
  return `${who} ${is} ${standing || 'in the game'}.${away}`;
}

export function queueText({ seating, settings, act }: Show, person: string): string {
  const place = seating.placeInQueue(person);
  if (place === undefined) return 'Type !join to play.';
  if (place > settings.mostSeats)
    return `You are number ${place} in the queue, and a game has ${settings.mostSeats} seats.`;
  return act === 'lobby' ? 'You have a seat in this game.' : 'You have a seat in the next game.';
}

/** What the person can type now, with what each move does if `explains`. */
export function movesText(show: Show, person: string, explains: boolean): string {
  const offers = offersFor(show, person);
  if (offers.length === 0) return '';
  const runs = inRuns(explains ? offers : offers.map(({ command, name }) => ({ command, name })));
  const answer = answerOf(show, person);
  const list = `${offersText(runs.slice(0, MOST_OFFERS_TOLD))}${runs.length > MOST_OFFERS_TOLD ? ' and more' : ''}`;
  return `Type one of: ${list}.${answer ? ` Your move so far is ${answer}.` : ''}`;
}
