import type { Learner } from '../agents/registry.js';
import type { Scenario } from '../engine/game.js';
import { openLearner } from '../learner/learner.js';
import type { Attachment } from './attachment.js';

const MOST_LEARNERS_KEPT = 8;
let knownLearners: (Scenario & { hash: string; learner: Learner })[] = [];

/** A worker keeps it from batch to batch. */
export function learnerIn(scenario: Scenario, { hash, bytes }: Attachment): Learner {
  const { game, rules, players } = scenario;
  const known = knownLearners.find(
    (each) => each.hash === hash && each.game === game && each.rules === rules && each.players === players,
  );
  if (known) return known.learner;
  const learner = openLearner(scenario, bytes);
  knownLearners = [{ ...scenario, hash, learner }, ...knownLearners].slice(0, MOST_LEARNERS_KEPT);
  return learner;
}
