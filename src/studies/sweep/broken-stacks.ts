import type { Estimate } from '../../analysis/estimate.js';
import type { Finding, Findings } from '../../analysis/finding.js';
import { isFromFirstRelease } from '../plan.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import type { GameRef, Variant } from '../variant.js';
import { type Breakage, breakageOf, MOST_FAILURES, stallsOf } from './breakage.js';
import type { PlayedScenario } from './modifier-effects.js';
import type { SweepGames } from './sweep-games.js';

/** Whether a part of a stack is broken too shows long before the end of a large sweep's games. */
const MOST_GAMES_TO_SHRINK = 100;
/** Stalled games are the slowest, so a part that plainly stalls in this many, over all matchups, gets no more. */
const FIRST_GAMES = 12;

/** Modifiers that should not be in force together, with a game of just those. */
export interface ForbiddenStack<Game = string> {
  stack: string[];
  /** The least depth at which it was seen to break the game. */
  depth: number;
  /** Completes "it …". */
  text: string;
  estimate: Estimate;
  replay: Game;
}

export interface BrokenStacks extends Findings<GameRef> {
  forbidden: ForbiddenStack<GameRef>[];
}

function isPlainlyStalled(trial: Trial): boolean {
  return trial.games >= FIRST_GAMES && stallsOf(trial).estimate.value >= 2 * MOST_FAILURES;
}

/** The parts of stacks, each played once however many stacks share it. */
class Parts {
  private readonly trials: Map<Variant, Trial>;

  constructor(private readonly played: SweepGames) {
    this.trials = new Map(played.scenarios.map(({ variant, trial }) => [variant, trial]));
  }

  /** Undefined if the game's rules refuse it. */
  trialOf(part: readonly string[], depth: number): Trial | undefined {
    const { study, stacks } = this.played;
    const variant = stacks.variant(part, depth);
    if (typeof variant === 'string') return undefined;
    if (!this.trials.has(variant)) this.trials.set(variant, study.trial(variant, study.plan.matchups));
    return this.trials.get(variant);
  }

  breakageOf(trial: Trial | undefined): Breakage | undefined {
    return trial && breakageOf(trial, this.played.study.canJudgeFun);
  }

  async play(trials: readonly (Trial | undefined)[]): Promise<void> {
    const { study, games } = this.played;
    const fresh = [...new Set(trials)].flatMap((trial) => (trial?.games === 0 ? trial : []));
    const most = Math.min(games, MOST_GAMES_TO_SHRINK);
    const play = (some: readonly Trial[], count: number): Promise<void> =>
      study.play(
        'Shrinking broken stacks',
        some.flatMap((trial) => trial.upTo(count)),
      );
    if (!isFromFirstRelease(study.plan))
      await play(fresh, Math.min(most, Math.ceil(FIRST_GAMES / study.plan.matchups.length)));
    await play(
      fresh.filter((trial) => !isPlainlyStalled(trial)),
      most,
    );
  }
}

/** One broken stack, on the way to its cause. */
interface Search {
  scenario: PlayedScenario;
  breakage: Breakage;
  /** The modifiers without any one of which it is not broken. */
  cures: string[];
  /** What is still to be tried, the stack itself last. In the end, the first is the smallest part that is broken. */
  parts: string[][];
  isWhole: boolean;
}

/** Flags each broken stack. Its cause is what cures it when taken out, with as little else as is still broken at that depth. */
export async function brokenStacks(played: SweepGames): Promise<BrokenStacks> {
  const { study, scenarios } = played;
  const all = new Parts(played);
  const searches = scenarios.flatMap((scenario): Search[] => {
    const breakage = all.breakageOf(scenario.trial);
    return breakage ? [{ scenario, breakage, cures: [], parts: [], isWhole: true }] : [];
  });
  await findCures(study, all, searches);
  const blame = (id: string): number =>
    searches.filter(({ scenario }) => scenario.stack.includes(id)).length /
    scenarios.filter(({ stack }) => stack.includes(id)).length;
  for (const search of searches)
    search.parts = partsOf(search.scenario.stack, blame).filter((part) =>
      search.cures.every((id) => part.includes(id)),
    );

  // All stacks try their next part together, which keeps the workers busy.
  const nextOf = ({ parts, scenario }: Search): Trial | undefined => all.trialOf(parts[0], scenario.stack.length);
  for (let open = searches.filter(({ parts }) => parts.length > 1); open.length > 0; ) {
    await all.play(open.map(nextOf));
    for (const search of open) search.isWhole &&= nextOf(search)?.games !== 0;
    open = open.filter((search) => !all.breakageOf(nextOf(search)));
    for (const { parts } of open) parts.shift();
    open = open.filter(({ parts }) => parts.length > 1);
  }

  const isSure = (search: Search): boolean =>
    search.breakage.isSure && search.scenario.trial.fewestGames >= played.games;
  const causes: ForbiddenStack<GameRef>[] = [];
  for (const search of searches) {
    const trial = nextOf(search) as Trial;
    const breakage = isSure(search) && search.isWhole && search.parts[0].length > 0 && all.breakageOf(trial);
    if (!breakage) continue;
    const { words: text, estimate, example } = breakage;
    causes.push({
      stack: search.parts[0],
      depth: search.scenario.stack.length,
      text,
      estimate,
      replay: trial.variant.gameOf(example),
    });
  }
  const forbidden = withoutRepeats(causes);
  const findingsOf = (some: readonly Search[]): Finding<GameRef>[] =>
    some.map((search) => findingOf(search, forbidden));
  return {
    findings: findingsOf(searches.filter(isSure)),
    unsettled: findingsOf(searches.filter((search) => !isSure(search))),
    forbidden,
  };
}

async function findCures(study: Study, all: Parts, searches: readonly Search[]): Promise<void> {
  if (isFromFirstRelease(study.plan)) return;
  const without = ({ stack }: PlayedScenario, id: string): Trial | undefined =>
    all.trialOf(
      stack.filter((other) => other !== id),
      stack.length,
    );
  await all.play(searches.flatMap(({ scenario }) => scenario.stack.map((id) => without(scenario, id))));
  for (const search of searches) {
    const { scenario } = search;
    const stalls = stallsOf(scenario.trial).estimate.value;
    // A stack that is only just broken would be cured by the luck of any other games.
    const isCure = (trial: Trial | undefined): boolean =>
      trial !== undefined &&
      trial.games > 0 &&
      !all.breakageOf(trial) &&
      stallsOf(trial).estimate.value <= Math.max(stalls / 2, 0.1);
    search.cures = scenario.stack.filter((id) => isCure(without(scenario, id)));
    search.isWhole = scenario.stack.every((id) => without(scenario, id)?.games !== 0);
  }
}

/** Every part of the stack, itself last: the smallest first, and among those the most often broken elsewhere. */
function partsOf(stack: readonly string[], blame: (id: string) => number): string[][] {
  const parts = Array.from({ length: 1 << stack.length }, (_none, bits) => stack.filter((_id, at) => bits & (1 << at)));
  const blameOf = (part: string[]): number => part.reduce((sum, id) => sum + blame(id), 0);
  return parts.sort((a, b) => a.length - b.length || blameOf(b) - blameOf(a));
}

/** A stack is left out if another in the list already forbids it. */
function withoutRepeats(stacks: readonly ForbiddenStack<GameRef>[]): ForbiddenStack<GameRef>[] {
  const kept: ForbiddenStack<GameRef>[] = [];
  for (const each of stacks.toSorted((a, b) => a.stack.length - b.stack.length || a.depth - b.depth))
    if (!kept.some((other) => forbids(other, each))) kept.push(each);
  return kept;
}

type StackAtDepth = Pick<ForbiddenStack, 'stack' | 'depth'>;

function forbids({ stack, depth }: StackAtDepth, other: StackAtDepth): boolean {
  return depth <= other.depth && stack.every((id) => other.stack.includes(id));
}

function findingOf(
  { scenario, breakage, cures, parts: [smallest], isWhole }: Search,
  forbidden: readonly StackAtDepth[],
): Finding<GameRef> {
  const { label, stack, variant } = scenario;
  const own = { stack: smallest, depth: stack.length };
  const cure = cures.length > 0 && stack.length > 1 ? ` Taking out ${cures.join(' or ')} cures it.` : '';
  return {
    kind: 'broken_stack',
    subject: label,
    text: `${stack.length > 0 ? stack.join(' + ') : 'The game with no modifier'} ${breakage.words}.${isWhole ? cure : ' Its parts were not all played, so the cause is not known.'}`,
    advice: isWhole ? adviceOn(forbidden.find((each) => forbids(each, own)) ?? own) : undefined,
    estimate: breakage.estimate,
    replay: variant.gameOf(breakage.example),
    smallest_stack: smallest,
    cured_by: cures,
  };
}

function adviceOn({ stack: smallest, depth }: StackAtDepth): string {
  if (smallest.length > 1) return `Make ${smallest.join(' + ')} exclude each other.`;
  if (smallest.length === 1)
    return `Rework ${smallest[0]}${depth > 1 ? `, or keep it out of stacks of ${depth} or more` : ''}.`;
  return `Fix the game itself: it is broken with no modifier${depth > 0 ? `, in the rules that it has for a stack of ${depth}` : ''}.`;
}
