import { agentName } from '../../analysis/agent-name.js';
import type { Claim } from '../../analysis/claim.js';
import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, estimateOf, roundedEstimate } from '../../analysis/estimate.js';
import { figure, inHundred, percent, signed, withInterval } from '../../analysis/figures.js';
import { combine, differenceOf, type Measure } from '../../analysis/measure.js';
import { Sample } from '../../analysis/sample.js';
import { hasScores, scoreMargin, winShareOf } from '../../analysis/standings.js';
import { hasRivals, playsForScore, type Scenario } from '../../engine/game.js';

/** A gain or a loss of fewer points of win rate than this is no difference to speak of. */
const MARGIN = 0.05;
/** The same for scores, in standard deviations of a seat's score. */
const SCORE_MARGIN = 0.2;

/** How an agent does beside another. */
export interface Comparison {
  /** Its share of the wins against the other; or its win rate, or its score, minus the other's. */
  metric: 'win_share' | 'win_rate_lead' | 'score_lead';
  measure: Measure;
  /** What the measure would be if the two were equal. */
  even: number;
  /** The least distance from `even` that matters. */
  margin: number;
  /** The column in which the agent's worst game can be found. */
  column: string;
  /** The agent's own games. */
  sample: Sample;
  /** Completes "the agent …". */
  words(): string;
  /** The same, where the other is the agent itself with every choice allowed. */
  instead(): string;
}

/** How far the agent is from even. */
export function leadOf({ measure, even }: Comparison): Estimate {
  const { value, low, high } = estimateOf(measure);
  return roundedEstimate({ value: value - even, low: low - even, high: high - even });
}

/** The least loss that matters. A seat among many has little to lose. */
export function smallLoss({ even, margin }: Comparison): number {
  return Math.min(margin, even / 4 || margin);
}

/** What it is to lose badly: 15 wins in 100 at two seats. */
export function largeLoss({ even, margin }: Comparison): number {
  return even > 0 ? even * 0.3 : margin * 3;
}

/** That the agent does worse, by this much or more. */
export function losesClaim(comparison: Comparison, loss = smallLoss(comparison)): Claim {
  return { measure: comparison.measure, side: 'below', sound: comparison.even, matters: comparison.even - loss };
}

/** Whether agents are told apart by score: the game is played for it, or all these games end alike. */
export function goesByScore({ game }: Scenario, sample: Sample): boolean {
  return playsForScore(game) || (hasScores(sample) && sample.isConstant(COLUMN.win(0)));
}

/** Among rivals, both samples are the games of `agent` against `other`. Otherwise each played the same seeds by itself. */
export function compareAgents(
  scenario: Scenario,
  agent: string,
  sample: Sample,
  other: string,
  beside: Sample,
  isByScore = goesByScore(scenario, new Sample([...sample.tallies, ...beside.tallies], sample.players, 'game')),
): Comparison {
  if (isByScore) return byScore(sample, agent, beside, other);
  const rest = { margin: MARGIN, column: COLUMN.agentWin(agent), sample };
  if (hasRivals(scenario)) {
    const [measure, even] = [winShareOf(sample, agent), 1 / sample.sides];
    const words = (): string =>
      `gets ${withInterval(estimateOf(measure), percent)} of the wins against ${agentName(other)}, where ${percent(even)} is even`;
    const instead = (): string =>
      `wins ${withInterval(estimateOf(measure), percent)} of games instead of ${percent(even)}`;
    return { ...rest, metric: 'win_share', measure, even, words, instead };
  }
  const measure = differenceOf(sample.rate(COLUMN.win(0)), beside.rate(COLUMN.win(0)));
  const [own, others] = [sample, beside].map((each) => percent(each.rate(COLUMN.win(0)).value));
  const words = (): string =>
    `wins ${own} of games where ${agentName(other)} wins ${others}, a difference of ${withInterval(estimateOf(measure), inHundred)}`;
  const instead = (): string => `wins ${own} of games instead of ${others}`;
  return { ...rest, metric: 'win_rate_lead', measure, even: 0, words, instead };
}

function byScore(sample: Sample, agent: string, beside: Sample, other: string): Comparison {
  const column = COLUMN.agentScore(agent);
  const [own, others] = [sample.mean(column), beside.mean(COLUMN.agentScore(other))];
  const measure = combine([own, others], ([a, b]) => a - b);
  const words = (): string =>
    `scores ${figure(own.value)} where ${agentName(other)} scores ${figure(others.value)}, a difference of ${withInterval(estimateOf(measure), signed)}`;
  const instead = (): string => `scores ${figure(own.value)} instead of ${figure(others.value)}`;
  return {
    metric: 'score_lead',
    measure,
    even: 0,
    margin: scoreMargin(beside, SCORE_MARGIN),
    column,
    sample,
    words,
    instead,
  };
}
