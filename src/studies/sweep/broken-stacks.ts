import { type Matchup, matchupText } from '../../agents/matchup.js';
import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, estimateOf } from '../../analysis/estimate.js';
import { figure, percent, withInterval } from '../../analysis/figures.js';
import type { Finding, Findings } from '../../analysis/finding.js';
import { endingRate, estimateOfMetric } from '../../analysis/metrics.js';
import type { Example } from '../../analysis/sample.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import type { GameRef, Variant } from '../variant.js';
import { FEWEST_TO_JUDGE, type PlayedScenario } from './modifier-effects.js';
import type { Stacks } from './stacks.js';

const LEAST_FUN = 3;
/** Of a stack's games, the share that may stall, and the share that may throw. */
const MOST_FAILURES = 1 / 4;
/** Whether a part of a stack is broken too shows long before the end of a large sweep's games. */
const MOST_GAMES_TO_SHRINK = 100;

interface Breakage {
  /** Completes "it …". */
  words: string;
  estimate: Estimate;
  example: Example;
  /** Stalled games are a fault however few; a low score may be bad luck. */
  isSure: boolean;
}

/** The games that hit the cap or ran out of actions. */
export function stallsOf(trial: Trial): { estimate: Estimate; example: Example } {
  const sample = trial.sample();
  const [capped, stuck] = [COLUMN.ended('max_turns'), COLUMN.ended('no_legal_actions')];
  return {
    estimate: estimateOf(endingRate(sample, ['max_turns', 'no_legal_actions'])),
    example: sample.example(sample.sum(capped).value >= sample.sum(stuck).value ? capped : stuck),
  };
}

function breakageOf(trial: Trial): Breakage | undefined {
  if (trial.games === 0) return undefined;
  const errors = estimateOf(endingRate(trial.sample(), ['error']));
  if (errors.value > MOST_FAILURES) {
    const words = `throws in ${withInterval(errors, percent)} of its games`;
    return { words, estimate: errors, example: trial.sample().example(COLUMN.ended('error')), isSure: true };
  }
  const stalls = stallsOf(trial);
  if (stalls.estimate.value > MOST_FAILURES)
    return { ...stalls, isSure: true, words: `stalls in ${withInterval(stalls.estimate, percent)} of its games` };
  const scores = trial.matchupStats.flatMap((stats) => {
    const metrics = trial.matchupMetrics(stats);
    const fun = metrics.measure('fun');
    return fun ? [{ metrics, matchup: stats.matchup, estimate: estimateOfMetric('fun', fun) }] : [];
  });
  const [worst] = scores.sort((a, b) => a.estimate.value - b.estimate.value);
  if (!worst || worst.estimate.value >= LEAST_FUN) return undefined;
  const words = `scores ${withInterval(worst.estimate, figure)} for fun with ${matchupText(worst.matchup)}`;
  const example = worst.metrics.sample.example(COLUMN.merit, 'least');
  const isSure = worst.estimate.high < LEAST_FUN && worst.metrics.sample.rows >= FEWEST_TO_JUDGE;
  return { words, estimate: worst.estimate, example, isSure };
}

/** Flags each broken stack, and finds the smallest part of it that is broken at the same depth. */
export async function brokenStacks(
  study: Study,
  stacks: Stacks,
  scenarios: readonly PlayedScenario[],
  games: number,
): Promise<Findings<GameRef>> {
  const broken = scenarios.flatMap((scenario) => {
    const breakage = breakageOf(scenario.trial);
    return breakage ? [{ ...scenario, breakage }] : [];
  });
  const blame = (id: string): number => {
    const holds = ({ stack }: PlayedScenario): boolean => stack.includes(id);
    return broken.filter(holds).length / scenarios.filter(holds).length;
  };
  const matchups: Matchup[] = scenarios[0]?.trial.matchupStats.map(({ matchup }) => matchup) ?? [];
  const trials = new Map<Variant, Trial>(scenarios.map(({ variant, trial }) => [variant, trial]));
  const trialOf = (part: readonly string[], depth: number): Trial | undefined => {
    const variant = stacks.variant(part, depth);
    if (typeof variant === 'string') return undefined;
    if (!trials.has(variant)) trials.set(variant, study.trial(variant, matchups));
    return trials.get(variant);
  };

  // All stacks try their next part together, which keeps the threads busy, and a part that they share is played once.
  const searches = broken.map(({ stack }) => ({ depth: stack.length, parts: partsOf(stack, blame), isWhole: true }));
  const isOpen = ({ parts, depth }: (typeof searches)[number]): boolean => parts[0].length < depth;
  for (let open = searches.filter(isOpen); open.length > 0; ) {
    const next = open.map(({ parts, depth }) => trialOf(parts[0], depth));
    const fresh = [...new Set(next)].flatMap((trial) =>
      trial?.games === 0 ? trial.upTo(Math.min(games, MOST_GAMES_TO_SHRINK)) : [],
    );
    await study.play('Shrinking broken stacks', fresh);
    for (const [at, search] of open.entries()) search.isWhole &&= next[at]?.games !== 0;
    open = open.filter((_search, at) => !(next[at] && breakageOf(next[at])));
    for (const { parts } of open) parts.shift();
    open = open.filter(isOpen);
  }
  const found: Findings<GameRef> = { findings: [], unsettled: [] };
  for (const [at, scenario] of broken.entries()) {
    const { parts, depth, isWhole } = searches[at];
    const bare = parts[0].length === 0 && depth > 0 ? trialOf([], depth) : undefined;
    const finding = findingOf(scenario, scenario.breakage, parts[0], isWhole);
    // What is claimed of the game itself is shown by a game with no modifier.
    const proof = bare && breakageOf(bare);
    if (proof) finding.replay = bare.variant.gameOf(proof.example);
    found[scenario.breakage.isSure ? 'findings' : 'unsettled'].push(finding);
  }
  return found;
}

/** Every part of the stack, itself last: the smallest first, and among those the most often broken elsewhere. */
function partsOf(stack: readonly string[], blame: (id: string) => number): string[][] {
  const parts = Array.from({ length: 1 << stack.length }, (_none, bits) => stack.filter((_id, at) => bits & (1 << at)));
  const blameOf = (part: string[]): number => part.reduce((sum, id) => sum + blame(id), 0);
  return parts.sort((a, b) => a.length - b.length || blameOf(b) - blameOf(a));
}

function findingOf(
  { label, stack, variant }: PlayedScenario,
  { words, estimate, example }: Breakage,
  smallest: string[],
  isCauseKnown: boolean,
): Finding<GameRef> {
  const cause =
    smallest.length === 0
      ? `${stack.length > 0 ? `At depth ${stack.length} the` : 'The'} game is broken with no modifier at all: mend the game itself.`
      : smallest.length === 1
        ? `${smallest[0]} alone is enough to break it: rework it, or keep it from this depth.`
        : `It takes ${smallest.join(' + ')} together: make them exclude each other.`;
  const verdict = isCauseKnown ? cause : 'Its parts were not all played, so the cause is not known.';
  const text = `${stack.length > 0 ? stack.join(' + ') : 'The baseline'} ${words}. ${verdict}`;
  return {
    kind: 'broken_stack',
    subject: label,
    text,
    estimate,
    replay: variant.gameOf(example),
    smallest_stack: smallest,
  };
}
