import type { GameEvent } from '../engine/game.js';
import { diffEvents, type EventDiff, type Sides } from './diff-events.js';
import { type Change, changesBetween } from './diff-rules.js';
import { type Finish, finishesAsRecorded, finishOf } from './finish.js';
import { eventsOfTurn, firstDifference, isSameJson } from './mismatch.js';
import type { Replay, ReplayTurn } from './replay.js';

export type RecordedChoice = Omit<ReplayTurn, 'events'>;

/** `turn` counts from 1, and 0 is the setup. A side with nothing at that place has null. */
export type Divergence = { turn: number } & (
  | ({ kind: 'choice' } & Sides<RecordedChoice | null>)
  | ({ kind: 'event' } & Sides<GameEvent | null>)
  | ({ kind: 'ending' } & Sides<Finish>)
);

export interface ReplayDiff extends EventDiff {
  identical: boolean;
  /** Of `game`, `version`, `seed`, `players` and `agents`. */
  header: Change[];
  rules: Change[];
  first_divergence: Divergence | null;
  turns: Sides<number>;
  /** How many choices the games share before the first that differs. */
  same_choices: number;
  finish: Sides<Finish>;
}

const HEADER = ['game', 'version', 'seed', 'players', 'agents'] as const;

/** Compares two recorded games. It needs none of their code. */
export function diffReplays(a: Replay, b: Replay): ReplayDiff {
  const header = HEADER.filter((key) => !isSameJson(a[key], b[key])).map((key) => ({ key, a: a[key], b: b[key] }));
  const rules = changesBetween(a.rules, b.rules);
  const first_divergence = firstDivergence(a, b);
  const otherChoice = firstDifference(a.turns.map(choiceOf), b.turns.map(choiceOf));
  return {
    identical: header.length === 0 && rules.length === 0 && first_divergence === null,
    header,
    rules,
    first_divergence,
    turns: { a: a.turns.length, b: b.turns.length },
    same_choices: otherChoice < 0 ? a.turns.length : otherChoice,
    ...diffEvents(a, b),
    finish: { a: finishOf(a), b: finishOf(b) },
  };
}

function firstDivergence(a: Replay, b: Replay): Divergence | null {
  for (let turn = 0; turn <= Math.max(a.turns.length, b.turns.length); turn++) {
    const [choiceA, choiceB] = [a, b].map(({ turns }) => (turns[turn - 1] ? choiceOf(turns[turn - 1]) : null));
    if (!isSameJson(choiceA, choiceB)) return { kind: 'choice', turn, a: choiceA, b: choiceB };
    const [eventsA, eventsB] = [eventsOfTurn(a, turn), eventsOfTurn(b, turn)];
    const at = firstDifference(eventsA, eventsB);
    if (at >= 0) return { kind: 'event', turn, a: eventsA[at] ?? null, b: eventsB[at] ?? null };
  }
  const finish = { a: finishOf(a), b: finishOf(b) };
  const isSame = finishesAsRecorded(a, b) || finishesAsRecorded(b, a);
  return isSame ? null : { kind: 'ending', turn: a.turns.length, ...finish };
}

function choiceOf({ events: _events, ...choice }: ReplayTurn): RecordedChoice {
  return choice;
}
