import { type Claim, isRuledOut, judge } from '../../analysis/claim.js';
import { COLUMN } from '../../analysis/columns.js';
import { ALPHA } from '../../analysis/estimate.js';
import { type Finding, findingId } from '../../analysis/finding.js';
import { isMeasured } from '../../analysis/measure.js';
import { questionsFor } from '../findings/balance.js';
import { lastMirror } from '../findings/health.js';
import { wallTests } from '../findings/walls.js';
import type { Trial } from '../results.js';

const FAILURES = [
  ['crash', 'error'],
  ['stall', 'max_turns'],
  ['dead_end', 'no_legal_actions'],
] as const;

/** By the id of the finding that each would be. Tags count whether or not they are dealt, since this only holds advice back. */
function claimsOf(trial: Trial): Map<string, Claim> {
  const mirror = lastMirror({ trial });
  if (!mirror) return new Map();
  const sample = trial.sample().where((tally) => tally === mirror.games);
  const questions = questionsFor(trial.variant.scenario, sample, sample.namesIn(COLUMN.had));
  const claims: [Pick<Finding, 'kind' | 'subject'>, Claim][] = [
    ...questions.map((question): [Pick<Finding, 'kind' | 'subject'>, Claim] => [question, question.claim(sample)]),
    ...wallTests(trial.variant, mirror).map(({ describe, claim }): [Pick<Finding, 'kind' | 'subject'>, Claim] => [
      describe(),
      claim,
    ]),
  ];
  return new Map(claims.flatMap(([about, claim]) => (isMeasured(claim.measure) ? [[findingId(about), claim]] : [])));
}

/** For a modifier's games: the ids of the findings that they show, and that the baseline's do not. */
export function newFaultsBeside(baseline: Trial): (trial: Trial) => string[] {
  const usual = claimsOf(baseline);
  const isNew = (before: Claim | undefined): boolean =>
    !before || isRuledOut(before) || judge(before, ALPHA) === 'clear';
  const has = (each: Trial, ending: (typeof FAILURES)[number][1]): boolean => each.sample().has(COLUMN.ended(ending));
  return (trial) => {
    const own = claimsOf(trial);
    return [
      ...FAILURES.flatMap(([kind, ending]) => (has(trial, ending) && !has(baseline, ending) ? kind : [])),
      ...[...own].flatMap(([id, claim]) =>
        judge(claim, ALPHA / own.size) === 'found' && isNew(usual.get(id)) ? id : [],
      ),
    ];
  };
}
