import { copyOf, withCopy } from '../agents/learner-names.js';
import { matchupText } from '../agents/matchup.js';
import { normalQuantile, studentQuantile } from './distributions.js';
import { ALPHA } from './estimate.js';
import { type Measure, total } from './measure.js';
import type { Sample } from './sample.js';
import type { Tally } from './tally.js';

/** The sample's games by the copy of the learner that played them. Empty unless several copies played the same matchups. */
export function byLearnerCopy(sample: Sample): Sample[] {
  const copyIn = ({ matchup }: Tally): number => Math.max(...matchup.agents.map(copyOf));
  const copies = [...new Set(sample.tallies.map(copyIn))];
  if (copies.length < 2) return [];
  const parts = copies.map((copy) => sample.where((tally) => copyIn(tally) === copy));
  const lineups = parts.map(({ tallies }) =>
    tallies.map(({ matchup }) => matchupText({ agents: matchup.agents.map((agent) => withCopy(agent, 1)) })).join(';'),
  );
  return lineups.every((lineup) => lineup === lineups[0]) ? parts : [];
}

/**
 * Widens a measure by how much its values differ between learners that were trained apart. So few values call for
 * Student's t, here with the degrees of freedom that a difference between two such measures has.
 */
export function withTrainingLuck(measure: Measure, values: readonly number[]): Measure {
  const { length } = values;
  if (length < 2) return measure;
  const mean = total(values) / length;
  const variance = total(values.map((value) => (value - mean) * (value - mean))) / (length - 1) / length;
  if (variance === 0) return measure;
  const widening = studentQuantile(ALPHA, 2 * (length - 1)) / normalQuantile(ALPHA);
  return { ...measure, rate: undefined, addedVariance: (measure.addedVariance ?? 0) + variance * widening * widening };
}
