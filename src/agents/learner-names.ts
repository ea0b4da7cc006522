import type { Game } from '../engine/game.js';
import { unescapeKind } from './restricted.js';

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
  const [name, ...parts] = agent.split(':');
  const isGuided = name === 'mcts' && parts.includes(`guide=${LEARNER}`);
  if (!(name === LEARNER || isGuided) || [name, LEARNER].some((each) => Object.hasOwn(game.agents ?? {}, each)))
    return undefined;
  const [copy, work] = [copyOf(agent), settingOf(agent, 'work')];
  const plain = { name: withCopy(work === undefined ? LEARNER : `${LEARNER}:work=${work}`, copy), copy, work };
  const denied = textOf(agent, 'without');
  if (denied === undefined) return plain;
  return { ...plain, name: `${plain.name}:without=${denied}`, denial: { kind: unescapeKind(denied), from: plain } };
}

/** The trainings that these agents need, each once. */
export function learnersOf(game: Game, agents: readonly string[]): LearnerSpec[] {
  const specs = agents.flatMap((agent) => learnerOf(game, agent) ?? []);
  return specs.filter(({ name }, at) => specs.findIndex((each) => each.name === name) === at);
}

export function copyOf(agent: string): number {
  return settingOf(agent, 'copy') ?? 1;
}

export function namesCopy(agent: string): boolean {
  return settingOf(agent, 'copy') !== undefined;
}

/** The same agent, with another copy of its learner. */
export function withCopy(agent: string, copy: number): string {
  const parts = agent.split(':').filter((part) => !part.startsWith('copy='));
  return [...parts, ...(copy === 1 ? [] : [`copy=${copy}`])].join(':');
}

/** The same agent with a learner that was trained apart. Undefined if it has no learner. */
export function twinOf(game: Game, agent: string): string | undefined {
  return learnerOf(game, agent) && withCopy(agent, copyOf(agent) === 1 ? 2 : 1);
}

function settingOf(agent: string, key: string): number | undefined {
  const written = textOf(agent, key);
  return written === undefined ? undefined : Number(written);
}

function textOf(agent: string, key: string): string | undefined {
  const written = agent.split(':').findLast((part) => part.startsWith(`${key}=`));
  return written?.slice(key.length + 1);
}
