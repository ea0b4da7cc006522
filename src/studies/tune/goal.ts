import { InputError } from '../../engine/errors.js';
import type { OneOrMore } from '../../engine/lists.js';
import { readClaims } from '../../input/claims-file.js';
import { type Expectation, parseExpectation } from '../expectation.js';

/** That a metric be as high, or as low, as it can. */
interface Aim {
  text: string;
  metric: string;
  /** 1 for `max`, -1 for `min`. */
  direction: 1 | -1;
}

export type Goal = Expectation | Aim;

const FORMS = "'turns in 40..60', 'win_rate.0 < 0.53' or 'max fun'";

export function isAim(goal: Goal): goal is Aim {
  return 'direction' in goal;
}

export async function readGoals(given: OneOrMore<string> | undefined): Promise<Goal[]> {
  const goals = await readClaims(given, '--goal', parseGoal);
  if (goals.length === 0) throw new InputError(`Say what you want, with --goal: ${FORMS}.`);
  const [first, second] = goals.filter(isAim);
  if (!second) return goals;
  throw new InputError(
    `--goal: "${first.text}" and "${second.text}" cannot both come first. Keep one, and give the other as a bound.`,
  );
}

function parseGoal(written: string, place: string): Goal {
  const text = written.trim();
  const [, word, metric] = /^(max|min)(?:imi[sz]e)?\s+([^\s<>=]+)$/i.exec(text) ?? [];
  if (metric) return { text, metric, direction: word.toLowerCase() === 'max' ? 1 : -1 };
  if (/[<>=≤≥]|\sin\s/i.test(text)) return parseExpectation(written, place);
  throw new InputError(`${place}: cannot read "${text}". Write it as ${FORMS}.`);
}

/** How far a value lies within the bounds. Outside them, it is negative. */
export function roomIn({ least, most }: Expectation, value: number): number {
  return Math.min(value - least, most - value);
}
