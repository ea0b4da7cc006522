import { COLUMN } from '../../analysis/columns.js';
import { estimateOf } from '../../analysis/estimate.js';
import { figure, percent, points, signed, withInterval } from '../../analysis/figures.js';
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
}

/** Among rivals, both samples are the games of `agent` against `other`. Otherwise each played the same seeds by itself. */
export function compareAgents(
  scenario: Scenario,
  agent: string,
  sample: Sample,
  other: string,
  beside: Sample,
): Comparison {
  const both = new Sample([...sample.tallies, ...beside.tallies], sample.players, 'game');
  const endsAlike = hasScores(both) && both.isConstant(COLUMN.win(0));
  if (playsForScore(scenario.game) || endsAlike) return byScore(sample, agent, beside, other);
  const rest = { margin: MARGIN, column: COLUMN.agentWin(agent), sample };
  if (hasRivals(scenario)) {
    const [measure, even] = [winShareOf(sample, agent), 1 / sample.sides];
    const words = (): string =>
      `gets ${withInterval(estimateOf(measure), percent)} of the wins against ${other}, where ${percent(even)} is even`;
    return { ...rest, metric: 'win_share', measure, even, words };
  }
  const measure = differenceOf(sample.rate(COLUMN.win(0)), beside.rate(COLUMN.win(0)));
  const [own, others] = [sample, beside].map((each) => percent(each.rate(COLUMN.win(0)).value));
  const words = (): string =>
    `wins ${own} of games where ${other} wins ${others}, a difference of ${withInterval(estimateOf(measure), points)}`;
  return { ...rest, metric: 'win_rate_lead', measure, even: 0, words };
}

function byScore(sample: Sample, agent: string, beside: Sample, other: string): Comparison {
  const column = COLUMN.agentScore(agent);
  const [own, others] = [sample.mean(column), beside.mean(COLUMN.agentScore(other))];
  const measure = combine([own, others], ([a, b]) => a - b);
  const words = (): string =>
    `scores ${figure(own.value)} where ${other} scores ${figure(others.value)}, a difference of ${withInterval(estimateOf(measure), signed)}`;
  return { metric: 'score_lead', measure, even: 0, margin: scoreMargin(beside, SCORE_MARGIN), column, sample, words };
}
