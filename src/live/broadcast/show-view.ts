import { goalText } from '../../engine/wording.js';
import type { Ballot } from './ballot.js';
import { choicesOf, NO_CHOICES } from './offers.js';
import type { Replies } from './replies.js';
import { resultsOf } from './results.js';
import { isAway } from './seating.js';
import type { Show } from './show.js';
import type { ShowGame } from './show-game.js';
import type { ShownSeat, ShowView } from './view.js';

const MOST_QUEUE_NAMES = 100;
const MOST_VOTES = 6;

export function viewOf(show: Show, replies: Replies): ShowView {
  const { act, current, seating, countdown, settings } = show;
  const { queue } = seating;
  const ballot = act === 'results' ? undefined : current?.ballot;
  const crowdSeat = current?.crowdSeat ?? -1;
  const mode = current ? (crowdSeat < 0 ? 'seats' : 'vote') : settings.mode;
  const isSeatNear = act === 'lobby' ? queue.length < settings.mostSeats : current?.freeSeat !== undefined;
  return {
    game: settings.scenario.game.name,
    goal: goalText(settings.scenario.game),
    mode,
    number: show.number,
    act,
    round: current ? roundOnScreen(show, current) : 0,
    turn: current?.turn,
    isPaused: show.isPaused,
    isWaiting: show.isWaiting,
    leftMs: Math.round(countdown.leftMs),
    totalMs: countdown.totalMs,
    graceMs: show.graceMs,
    seats: shownSeats(show),
    queue: queue.slice(0, MOST_QUEUE_NAMES).map(({ name }) => name),
    queued: queue.length,
    mostSeats: settings.mostSeats,
    joining: mode === 'vote' || settings.mode === 'vote' ? null : isSeatNear ? 'this game' : 'next game',
    ...(act === 'choosing' && current && ballot ? choicesOf(ballot, current.awaited) : NO_CHOICES),
    refusesRepeats: settings.refusesRepeats,
    votes: ballot ? votesOf(ballot, crowdSeat) : [],
    voters: ballot?.voters ?? 0,
    commands: show.commands,
    replies: replies.shown((person) => seating.seatOf(person)),
    notices: show.outages.notices,
    results: act === 'results' ? resultsOf(show) : null,
  };
}

function shownSeats({ act, current, seating }: Show): ShownSeat[] {
  const { names } = current ?? seating;
  const ballot = act === 'choosing' ? current?.ballot : undefined;
  return seating.seats.map((player, seat) => ({
    name: names[seat],
    playedBy: player ? (isAway(player) ? 'away' : 'person') : 'bot',
    hasAnswered: ballot?.hasAnswer(seat) ?? false,
    isRefused: (player && ballot?.refused.has(player.person)) ?? false,
    ...current?.standings[seat],
  }));
}

/** While a round is shown, the match has gone on to the next. */
function roundOnScreen({ act }: Show, { live }: ShowGame): number {
  return live.match.round - (act === 'playing' && !live.isOver ? 1 : 0);
}

function votesOf(ballot: Ballot, seat: number): ShowView['votes'] {
  const counts = ballot.countsOf(seat);
  const played = ballot.settled.get(seat);
  return [...counts.keys()]
    .filter((index) => counts[index] > 0)
    .sort((a, b) => counts[b] - counts[a] || Number(b === played) - Number(a === played))
    .slice(0, MOST_VOTES)
    .map((index) => ({ command: ballot.commandsOf(seat)[index], count: counts[index] }));
}
