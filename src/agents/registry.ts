import { InputError } from '../engine/errors.js';
import { externalOf } from '../engine/external.js';
import { canSearch, type Game, type Scenario, whyNoSearch } from '../engine/game.js';
import { suggestName, unknownName } from '../engine/names.js';
import type { AgentMaker } from '../engine/playout.js';
import { type AgentSetting, joinAgent, splitAgent, unescapeKind } from './agent-text.js';
import { LEARNER, LEARNER_SETTINGS, type LearnerSpec, learnerOf } from './learner-names.js';
import { RESTRICTIONS, type Restriction, restricted } from './restricted.js';
import { scriptAgent } from './script.js';
import { type GuideMaker, scriptGuide } from './search/guide.js';
import { guidedSearch } from './search/guided.js';
import { mcts } from './search/mcts.js';
import { minimax } from './search/minimax.js';
import { horizonOf } from './search/rollout.js';
import { careless, randomAgent } from './simple.js';
import { STUBBORN, stubborn } from './stubborn.js';

type Settings = Record<string, number | undefined>;

/** A learner that has been trained for the rules and seats in hand. */
export interface Learner {
  agent: AgentMaker;
  guide: GuideMaker;
}

/** Finds a learner by the name in its `LearnerSpec`. */
export type Learners = (name: string) => Learner;

/** For an agent that is parsed only to check its text. */
const NO_LEARNERS: Learners = (name) => {
  throw new Error(`${name} has not been trained.`);
};

/** What a searching agent may spend on one move. */
export type SearchBudgets = Record<'nodes' | 'simulations', number>;

interface BuiltInAgent {
  make(settings: Settings, learner: () => Learner): AgentMaker;
  /** The setting that a bare number stands for, as in `mcts:1000`. */
  budget?: keyof SearchBudgets;
  otherSettings?: readonly string[];
}

export const FULL_BUDGETS: SearchBudgets = { nodes: 50_000, simulations: 2500 };
const MEDIUM_DEPTH = 3;
const EASY_CARELESSNESS = 0.7;
const TYPICAL_ACTIONS = 10;
const LARGEST_SETTING = 1e9;

const hard: BuiltInAgent = {
  make: ({ nodes = FULL_BUDGETS.nodes, depth }) => minimax({ nodes, depth }),
  budget: 'nodes',
  otherSettings: ['depth'],
};

const BUILT_IN = new Map<string, BuiltInAgent>([
  ['random', { make: () => randomAgent }],
  [STUBBORN, { make: () => stubborn }],
  ['greedy', { make: () => minimax({ nodes: FULL_BUDGETS.nodes, depth: 1 }) }],
  [
    'easy',
    {
      make: ({ nodes = FULL_BUDGETS.nodes }) => careless(minimax({ nodes, depth: MEDIUM_DEPTH }), EASY_CARELESSNESS),
      budget: 'nodes',
    },
  ],
  ['medium', { make: ({ nodes = FULL_BUDGETS.nodes }) => minimax({ nodes, depth: MEDIUM_DEPTH }), budget: 'nodes' }],
  ['minimax', hard],
  ['hard', hard],
  [
    'mcts',
    {
      make: ({ simulations = FULL_BUDGETS.simulations }) => mcts(simulations),
      budget: 'simulations',
    },
  ],
  [
    LEARNER,
    {
      make:
        (_settings, learner) =>
        (...args) =>
          learner().agent(...args),
    },
  ],
]);

export function agentNames(game: Game): string[] {
  return [...new Set([...Object.keys(game.agents ?? {}), ...BUILT_IN.keys()])];
}

/** Whether the agent is one of the game's own. */
export function isScript(game: Game, agent: string): boolean {
  return Object.hasOwn(game.agents ?? {}, splitAgent(agent).name);
}

function builtIn(game: Game, name: string): BuiltInAgent | undefined {
  return isScript(game, name) ? undefined : BUILT_IN.get(name);
}

/** Whether the agent plays copies of the game to choose, which needs `imagine` where there is a `view`. */
export function searches(game: Game, agent: string): boolean {
  const { name } = splitAgent(agent);
  return !['random', STUBBORN, LEARNER].includes(name) && builtIn(game, name) !== undefined;
}

/** Reads an agent as people write it: `random`, `mcts:1000`, `minimax:depth=4:nodes=9000`, `mcts:never=hold`. */
export function parseAgent(game: Game, agent: string, learners = NO_LEARNERS): AgentMaker {
  const { name, settings: written } = splitAgent(agent);
  const known = builtIn(game, name);
  const own = isScript(game, name) ? game.agents?.[name] : undefined;
  if (!known && !own) throw unknownName('agent', name, agentNames(game));
  if (searches(game, name) && !canSearch(game)) {
    throw new InputError(
      `The agent ${name} searches, and ${game.name} ${whyNoSearch(game)}. ${searchFix(game)}, or use --agents learner.`,
    );
  }

  const hasLearner = learnerOf(game, agent) !== undefined;
  const numeric = [known?.budget ?? [], known?.otherSettings ?? [], hasLearner ? LEARNER_SETTINGS : []].flat();
  const settings: Settings = {};
  const restrictions: { rule: Restriction; kind: string }[] = [];
  const named = known && name === 'mcts' ? ['guide'] : [];
  const rules = new Map<string, Restriction>(RESTRICTIONS.map((rule) => [rule, rule]));
  if (hasLearner) rules.set('without', 'never');
  let guide: string | undefined;
  for (const { key: writtenKey, value } of written) {
    if (writtenKey === undefined && rules.has(value)) {
      throw new InputError(`In the agent ${agent}, ${value} needs an action, as in ${name}:${value}=ACTION.`);
    }
    const key = writtenKey ?? known?.budget ?? value;
    const rule = rules.get(key);
    if (rule) restrictions.push({ rule, kind: unescapeKind(value) });
    else if (named.includes(key)) guide = value;
    else if (numeric.includes(key)) settings[key] = parseSetting(agent, key, value);
    else
      throw new InputError(
        `The agent ${name} has no setting "${key}". ${suggestName(key, [...numeric, ...named, ...rules.keys()])}`,
      );
  }
  const learner = (): Learner => learners((learnerOf(game, agent) as LearnerSpec).name);
  const plain = own ? scriptAgent(name, own) : (known as BuiltInAgent).make(settings, learner);
  const { simulations = FULL_BUDGETS.simulations } = settings;
  const maker = guide === undefined ? plain : guidedSearch(simulations, guideNamed(game, guide, learner));
  return restrictions.reduce((inner, { rule, kind }) => restricted(inner, rule, kind), maker);
}

function guideNamed(game: Game, name: string, learner: () => Learner): GuideMaker {
  if (isScript(game, name) && game.agents?.[name]) return scriptGuide(name, game.agents[name]);
  if (name === LEARNER) return (context) => learner().guide(context);
  throw unknownName('guide', name, [LEARNER, ...Object.keys(game.agents ?? {})]);
}

function parseSetting(agent: string, key: string, text: string): number {
  const value = /^\d+$/.test(text) ? Number(text) : 0;
  if (value >= 1 && value <= LARGEST_SETTING) return value;
  throw new InputError(`In the agent ${agent}, ${key} must be a whole number from 1 to a billion, but is "${text}".`);
}

const isBudget = ({ key }: AgentSetting, budget: keyof SearchBudgets): boolean => key === undefined || key === budget;

/** The agent's nodes or simulations a move, if it has a budget. */
export function budgetOf(game: Game, agent: string, full: SearchBudgets): number | undefined {
  const { name, settings } = splitAgent(agent);
  const budget = builtIn(game, name)?.budget;
  if (!budget) return undefined;
  const written = settings.findLast((setting) => isBudget(setting, budget));
  return written ? Number(written.value) : full[budget];
}

/** The agent with its budget multiplied. One that has no budget comes back unchanged. */
export function scaleBudget(game: Game, agent: string, factor: number, full: SearchBudgets): string {
  const { name, settings } = splitAgent(agent);
  const budget = builtIn(game, name)?.budget;
  if (!budget) return agent;
  const scaled = Math.min(LARGEST_SETTING, Math.max(1, Math.round((budgetOf(game, agent, full) ?? 1) * factor)));
  const others = settings.filter((setting) => !isBudget(setting, budget));
  return joinAgent({ name, settings: [{ value: String(scaled) }, ...others] });
}

/** Roughly how many turns the agent imagines for one move, in a game that lasts `turns`. */
export function guessTurnsImagined(scenario: Scenario, agent: string, turns: number, full: SearchBudgets): number {
  const budget = budgetOf(scenario.game, agent, full) ?? (searches(scenario.game, agent) ? TYPICAL_ACTIONS : 0);
  return splitAgent(agent).name === 'mcts' ? budget * Math.min(turns / 2, horizonOf(scenario)) : budget;
}

/** What would let search play a game that it cannot. */
export function searchFix(game: Game): string {
  if (!externalOf(game)) return 'Add imagine(view, ctx), which returns a random full state that fits the view';
  return 'For search, add copy(), and either set secrets to false or add imagine(view, seat)';
}
