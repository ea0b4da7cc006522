import { GameError } from '../../engine/errors.js';
import { hasRivals, playsForScore } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import { isFields } from '../../engine/plain-data.js';
import type { ColumnWriter } from '../column-set.js';
import { DETAIL } from './detail-columns.js';

const MOST_CURVES = 12;
/** Every turn up to this one is noted, and then this many for each doubling. */
const EVERY_TURN = 32;
const POINTS_A_DOUBLING = 16;

/** `all` is for a game that nobody wins or loses. */
export type CurveGroup = 'winners' | 'losers' | 'all';
export type CurvePoint = [name: string, group: CurveGroup, turn: number];

type SeatNumbers = Record<string, number>[];

function isNoted(turn: number): boolean {
  let step = 1;
  while (turn > step * EVERY_TURN) step *= EVERY_TURN / POINTS_A_DOUBLING;
  return turn % step === 0;
}

/** Follows each seat's score and the game's own `curves`, and writes those of one winner and one loser. */
export class CurveRecorder {
  private readonly byTurn = new Map<number, SeatNumbers>();

  reset(): void {
    this.byTurn.clear();
  }

  /** The last note of a turn stands. */
  note(match: Match, turn: number): void {
    const { game, players } = match.scenario;
    if (!(game.scores || typeof game.curves === 'function') || !isNoted(turn)) return;
    const scores = match.scores();
    const numbersOf = (seat: number): SeatNumbers[number] => ({
      ...(scores && { score: scores[seat] }),
      ...ownNumbers(match, seat),
    });
    this.byTurn.set(
      turn,
      Array.from({ length: players }, (_none, seat) => numbersOf(seat)),
    );
  }

  /** Games take turns, by `index`, at which of several seats stands for its group. */
  write(writer: ColumnWriter, { scenario, outcome }: Match, index: number): void {
    if (!outcome) return;
    const seats = [...new Array(scenario.players).keys()];
    const groups: [CurveGroup, readonly number[]][] =
      playsForScore(scenario.game) && !hasRivals(scenario)
        ? [['all', seats]]
        : [
            ['winners', outcome.winners],
            ['losers', seats.filter((seat) => !outcome.winners.includes(seat))],
          ];
    const isDraw = hasRivals(scenario) && groups.some(([, members]) => members.length === 0);
    for (const [group, members] of isDraw ? [] : groups) {
      for (const [turn, numbers] of members.length > 0 ? this.byTurn : []) {
        for (const [name, value] of Object.entries(numbers[members[index % members.length]])) {
          const point: CurvePoint = [name, group, turn];
          writer.set(writer.column(DETAIL.curve(JSON.stringify(point))), value);
        }
      }
    }
  }
}

function ownNumbers({ simulator, position }: Match, seat: number): SeatNumbers[number] {
  const numbers = simulator.curves(position, seat) ?? {};
  const values = isFields(numbers) ? Object.values(numbers) : [undefined];
  if (values.length <= MOST_CURVES && values.every(Number.isFinite)) return numbers;
  throw new GameError(`curves must return up to ${MOST_CURVES} numbers by name, such as { money: 12 }.`);
}
