import { rounded } from '../estimate.js';
import type { Sample } from '../sample.js';
import type { CurveGroup, CurvePoint } from './curve-recorder.js';
import { DETAIL } from './detail-columns.js';
import type { GameRows } from './game-rows.js';

/** A curve ends where fewer than this share of its games, or this many, go on: the rest would be a few long games. */
const LEAST_SHARE = 0.25;
const FEWEST_GAMES = 5;

/** One number of a seat after a turn. Eight games in ten lie from `low` to `high`. */
export interface TurnSpread {
  turn: number;
  games: number;
  median: number;
  low: number;
  high: number;
}

/** By name, such as `score`. */
export type Curves = Record<string, Partial<Record<CurveGroup, TurnSpread[]>>>;

export function summariseCurves(sample: Sample, rows: GameRows): Curves {
  const curves = new Map<string, Map<CurveGroup, TurnSpread[]>>();
  for (const key of sample.namesIn(DETAIL.curve)) {
    const [name, group, turn]: CurvePoint = JSON.parse(key);
    const groups = curves.get(name) ?? new Map<CurveGroup, TurnSpread[]>();
    groups.set(group, [...(groups.get(group) ?? []), spreadAt(turn, rows.values(DETAIL.curve(key)))]);
    curves.set(name, groups);
  }
  const entries = Array.from(curves, ([name, groups]) => {
    const kept = Array.from(groups, ([group, points]) => [group, wellCovered(points)] as const);
    return [name, kept.filter(([, points]) => points.length > 1)] as const;
  });
  return Object.fromEntries(
    entries.flatMap(([name, kept]) => (kept.length > 0 ? [[name, Object.fromEntries(kept)]] : [])),
  );
}

function spreadAt(turn: number, column: readonly number[]): TurnSpread {
  const values = column.filter(Number.isFinite).sort((a, b) => a - b);
  const [low, median, high] = [0.1, 0.5, 0.9].map((share) =>
    rounded(values[Math.round(share * (values.length - 1))] ?? 0),
  );
  return { turn, games: values.length, median, low, high };
}

function wellCovered(points: readonly TurnSpread[]): TurnSpread[] {
  const fewest = Math.max(FEWEST_GAMES, ...points.map(({ games }) => games * LEAST_SHARE));
  return points.filter(({ games }) => games >= fewest).sort((a, b) => a.turn - b.turn);
}
