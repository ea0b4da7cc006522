import type { Learner } from '../agents/registry.js';
import type { Rules, Scenario } from '../engine/game.js';
import { freezeDeeply } from '../engine/plain-data.js';
import { openLearner } from '../learner/learner.js';
import { type Attachment, textOf } from './attachment.js';

// What a thread makes of attachments, kept from batch to batch.

const MOST_RULES_KEPT = 64;
const MOST_LEARNERS_KEPT = 8;
const knownRules = new Map<string, Rules>();
let knownLearners: (Scenario & { hash: string; learner: Learner })[] = [];

/** The same object for the same rules, so that what a game builds from them lasts too. */
export function parseRules(attached: Attachment): Rules {
  const rules = knownRules.get(attached.hash) ?? freezeDeeply(JSON.parse(textOf(attached)));
  if (knownRules.size >= MOST_RULES_KEPT) knownRules.clear();
  knownRules.set(attached.hash, rules);
  return rules;
}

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
