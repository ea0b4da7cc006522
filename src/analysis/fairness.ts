import { COLUMN } from './columns.js';
import { expectedRange } from './distributions.js';
import { combine, type Measure, sumOf, total, UNMEASURED } from './measure.js';
import type { Sample } from './sample.js';
import { amongWinnersRate, bySeat, timesAmongWinners } from './standings.js';

/**
 * The best seat's rate minus the worst's, minus what chance alone would put between them. Without that, a fair game would
 * look less fair in a smaller run.
 */
function gapBetweenSeats(counts: readonly Measure[], trials: readonly Measure[]): Measure {
  const seats = counts.length;
  const gap = combine([...counts, ...trials], (values) => {
    const rates = values
      .slice(0, seats)
      .flatMap((count, seat) => (values[seats + seat] > 0 ? count / values[seats + seat] : []));
    return rates.length < 2 ? 0 : Math.max(...rates) - Math.min(...rates);
  });
  // For wins, which exclude each other, two seats' rates differ as two independent counts of this size would.
  const deviation = Math.sqrt(sumOf(counts).value * seats) / Math.max(1, sumOf(trials).value);
  const chance = expectedRange(seats) * deviation;
  // The gap is moved and not clamped, so that one of 0 keeps its spread. What was taken off may yet be real.
  const allowance = Math.min(gap.value, chance);
  return { ...combine([gap], ([value]) => value - allowance), range: [0, 1], addedVariance: chance * chance };
}

function seatGap(sample: Sample, wins: (equals: Sample, seat: number) => Measure): Measure {
  const equals = sample.mirrors();
  if (equals.rows === 0 || equals.players < 2) return UNMEASURED;
  const games = equals.count(COLUMN.win(0));
  return gapBetweenSeats(
    bySeat(equals, (seat) => wins(equals, seat)),
    bySeat(equals, () => games),
  );
}

function timeoutGap(sample: Sample): Measure {
  const equals = sample.mirrors();
  if (!equals.has(COLUMN.timeouts(0)) || equals.players < 2) return UNMEASURED;
  return gapBetweenSeats(
    bySeat(equals, (seat) => equals.sum(COLUMN.timeouts(seat))),
    bySeat(equals, (seat) => equals.sum(COLUMN.seatTurns(seat))),
  );
}

/** The metrics that belong to a set of games and not to one. */
export const GAPS: ReadonlyMap<string, (sample: Sample) => Measure> = new Map<string, (sample: Sample) => Measure>([
  ['seat_gap', (sample) => seatGap(sample, (equals, seat) => equals.sum(COLUMN.win(seat)))],
  ['among_winners_gap', (sample) => seatGap(sample, timesAmongWinners)],
  ['timeout_gap', timeoutGap],
]);

/** How often the first seat is among the winners, minus the mean of the others, between equal agents. */
export function firstSeatAdvantage(sample: Sample): Measure {
  const equals = sample.mirrors();
  if (equals.rows === 0 || equals.players < 2) return UNMEASURED;
  const rates = bySeat(equals, (seat) => amongWinnersRate(equals, seat));
  const seeds = rates[0].rate?.seeds ?? 1;
  const advantage = combine(rates, ([first, ...others]) => first - total(others) / others.length);
  // As for a difference of rates: a few games that all went one way are not certainty.
  return { ...advantage, range: [-1, 1], addedVariance: 2 / (seeds * seeds) };
}
