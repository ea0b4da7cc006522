import type { Ballot } from './ballot.js';
import { resultsOf } from './results.js';
import { isAway } from './seating.js';
import type { Show } from './show.js';
import type { ShowGame } from './show-game.js';
import type { Prompt, ShowView } from './view.js';

const MOST_QUEUE_NAMES = 100;
const MOST_VOTES = 6;

export function viewOf(show: Show): ShowView {
  const { act, current, seating, countdown, settings } = show;
  const { names, queue } = seating;
  const ballot = act === 'results' ? undefined : current?.ballot;
  const asking = act === 'choosing' ? current : undefined;
  const crowdSeat = current?.crowdSeat ?? -1;
  const mode = current ? (crowdSeat < 0 ? 'seats' : 'vote') : settings.mode;
  const isSeatNear = act === 'lobby' ? queue.length < settings.mostSeats : current?.freeSeat !== undefined;
  return {
    game: settings.scenario.game.name,
    mode,
    number: show.number,
    act,
    round: current ? roundOnScreen(show, current) : 0,
    isPaused: countdown.isPaused,
    leftMs: Math.round(countdown.leftMs),
    totalMs: countdown.totalMs,
    graceMs: show.graceMs,
    seats: seating.seats.map((player, seat) => ({
      name: names[seat],
      playedBy: player ? (isAway(player) ? 'away' : 'person') : 'bot',
      hasAnswered: asking?.ballot?.hasAnswer(seat) ?? false,
    })),
    queue: queue.slice(0, MOST_QUEUE_NAMES).map(({ name }) => name),
    queued: queue.length,
    mostSeats: settings.mostSeats,
    joining: mode === 'vote' || settings.mode === 'vote' ? null : isSeatNear ? 'this game' : 'next game',
    prompts: asking && ballot ? promptsOf(ballot, asking.awaited) : [],
    votes: ballot ? votesOf(ballot, crowdSeat) : [],
    voters: ballot?.voters ?? 0,
    commands: show.commands,
    results: act === 'results' ? resultsOf(show) : null,
  };
}

/** While a round is shown, the match has gone on to the next. */
function roundOnScreen({ act }: Show, { live }: ShowGame): number {
  return live.match.round - (act === 'playing' && !live.isOver ? 1 : 0);
}

/** Seats go together if their first command is the same, so that a hundred seats make a handful of prompts. */
function promptsOf(ballot: Ballot, seats: readonly number[]): Prompt[] {
  const groups = new Map<string, { seats: number[]; holders: Map<string, number> }>();
  for (const seat of seats) {
    const commands = ballot.commandsOf(seat);
    const group = groups.get(commands[0]) ?? { seats: [], holders: new Map<string, number>() };
    groups.set(commands[0], group);
    group.seats.push(seat);
    for (const command of commands) group.holders.set(command, (group.holders.get(command) ?? 0) + 1);
  }
  return [...groups.values()]
    .map(({ seats, holders }) => ({
      commands: [...holders.keys()],
      partial: [...holders].flatMap(([command, count]) => (count < seats.length ? command : [])),
      seats: seats.sort((a, b) => a - b),
    }))
    .sort((a, b) => a.seats.length - b.seats.length);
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
