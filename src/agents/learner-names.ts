import type { Game } from '../engine/game.js';
import { joinAgent, settingIn, splitAgent, unescapeKind, withSetting } from './agent-text.js';

export const LEARNER = 'learner';
export const LEARNER_SETTINGS = ['copy', 'work'];

/** Which training an agent needs. */
export interface LearnerSpec {
  /** The same for every agent that needs this training. */
  name: string;
  /** From 1. Each copy is trained apart from the others. */
  copy: number;
  /** In seconds of a usual core, if the agent's name gives it. */
  work: number | undefined;
  /** The kind of action that it learns to do without, and the learner that it starts from. */
  denial?: { kind: string; from: LearnerSpec };
}

/** Undefined unless the agent is the learner, or a search that the learner guides. A script may take either name. */
export function learnerOf(game: Game, agent: string): LearnerSpec | undefined {
  const { name } = splitAgent(agent);
  const isGuided = name === 'mcts' && settingIn(agent, 'guide') === LEARNER;
  if (!(name === LEARNER || isGuided) || [name, LEARNER].some((each) => Object.hasOwn(game.agents ?? {}, each)))
    return undefined;
  const [copy, work] = [copyOf(agent), numberIn(agent, 'work')];
  const firstCopy = work === undefined ? LEARNER : withSetting(LEARNER, 'work', work);
  const plain = { name: withCopy(firstCopy, copy), copy, work };
  const denied = settingIn(agent, 'without');
  if (denied === undefined) return plain;
  const denial = { kind: unescapeKind(denied), from: plain };
  return { ...plain, name: withSetting(plain.name, 'without', denied), denial };
}

/** The trainings that these agents need, each once. */
export function learnersOf(game: Game, agents: readonly string[]): LearnerSpec[] {
  const specs = agents.flatMap((agent) => learnerOf(game, agent) ?? []);
  return specs.filter(({ name }, at) => specs.findIndex((each) => each.name === name) === at);
}

export function copyOf(agent: string): number {
  return numberIn(agent, 'copy') ?? 1;
}

export function namesCopy(agent: string): boolean {
  return numberIn(agent, 'copy') !== undefined;
}

/** The same agent, with another copy of its learner. */
export function withCopy(agent: string, copy: number): string {
  const { name, settings } = splitAgent(agent);
  const firstCopy = joinAgent({ name, settings: settings.filter(({ key }) => key !== 'copy') });
  return copy === 1 ? firstCopy : withSetting(firstCopy, 'copy', copy);
}

/** The same agent with a learner that was trained apart. Undefined if it has no learner. */
export function twinOf(game: Game, agent: string): string | undefined {
  return learnerOf(game, agent) && withCopy(agent, copyOf(agent) === 1 ? 2 : 1);
}

function numberIn(agent: string, key: string): number | undefined {
  const written = settingIn(agent, key);
  return written === undefined ? undefined : Number(written);
}
