import { InputError } from '../../engine/errors.js';
import { unknownName } from '../../engine/names.js';
import { deriveNamedSeed, STUDY_SALT, Stream } from '../../engine/random.js';
import { conflictOf } from '../../input/rules/modifiers.js';
import type { Study } from '../study.js';
import type { Variant } from '../variant.js';

const SUITES = ['baseline', 'forced_first', 'forced_depth', 'all', 'pairs'] as const;
export type Suite = (typeof SUITES)[number];

const DEEPER = [2, 3, 4];

export interface PlannedScenario {
  suite: Exclude<Suite, 'all'>;
  label: string;
  stack: string[];
  /** The modifier that the scenario is there to try. */
  target: string | null;
  variant: Variant;
}

export interface Skipped {
  label: string;
  reason: string;
}

export function parseSuite(suite: string = 'all'): Suite {
  const known = SUITES.find((each) => each === suite);
  if (!known) throw unknownName('suite', suite, SUITES);
  return known;
}

/** The depths at which a suite tries each modifier. */
export function depthsOf(suite: Suite): number[] {
  return { baseline: [], forced_first: [1], forced_depth: DEEPER, all: [1, ...DEEPER], pairs: [1] }[suite];
}

/** The stacks that a game's modifiers can make, on top of those that the user has put in force. */
export class Stacks {
  readonly ids: readonly string[];
  private readonly conflicts = new Map<string, boolean>();
  private readonly variants = new Map<string, Variant | string>();

  constructor(readonly study: Study) {
    const { modifiers, stack } = study.book;
    this.ids = [...modifiers.keys()].filter((id) => this.fits(stack, id));
  }

  fits(stack: readonly string[], id: string): boolean {
    return stack.every((other) => {
      const key = `${other},${id}`;
      const conflicts = this.conflicts.get(key) ?? conflictOf(this.study.book.modifiers, other, id) !== undefined;
      this.conflicts.set(key, conflicts);
      return !conflicts;
    });
  }

  /** The scenario; or, if the game's rules refuse this mix of modifiers, why. One modifier alone must be valid. */
  variant(stack: readonly string[], depth: number): Variant | string {
    const key = `${this.study.game.atDepth ? depth : ''}:${stack}`;
    let variant = this.variants.get(key);
    try {
      variant ??= this.study.variant({ stack, depth });
    } catch (error) {
      if (!(error instanceof InputError) || stack.length < 2) throw error;
      variant = error.message;
    }
    this.variants.set(key, variant);
    return variant;
  }

  /** A random prefix that `last` can follow. The same name always draws the same one. */
  drawPrefix(name: string, length: number, last: readonly string[] = []): string[] | undefined {
    const order = new Stream(deriveNamedSeed(this.study.plan.seed, name), STUDY_SALT).shuffle([...this.ids]);
    const extend = (prefix: string[], from: number): string[] | undefined => {
      if (prefix.length === length) return prefix;
      for (let at = from; at < order.length; at++) {
        const whole = this.fits([...prefix, ...last], order[at]) ? extend([...prefix, order[at]], at + 1) : undefined;
        if (whole) return whole;
      }
      return undefined;
    };
    return extend([], 0);
  }

  plan(suite: Suite): { scenarios: PlannedScenario[]; skipped: Skipped[] } {
    const scenarios: PlannedScenario[] = [];
    const skipped: Skipped[] = [];
    const add = (
      part: PlannedScenario['suite'],
      label: string,
      stack: string[] | undefined,
      target: string | null,
    ): void => {
      const variant = stack
        ? this.variant(stack, stack.length)
        : 'There are too few compatible modifiers for so deep a stack.';
      if (typeof variant === 'string') skipped.push({ label, reason: variant });
      else scenarios.push({ suite: part, label, stack: stack ?? [], target, variant });
    };
    const includes = (part: Suite): boolean => suite === part || (suite === 'all' && part !== 'pairs');

    if (includes('baseline')) add('baseline', 'baseline', [], null);
    for (const id of includes('forced_first') ? this.ids : []) add('forced_first', `forced_first:${id}`, [id], id);
    for (const depth of includes('forced_depth') ? DEEPER : []) {
      for (const id of this.ids) {
        const label = `forced_depth:${depth}:${id}`;
        const prefix = this.drawPrefix(label, depth - 1, [id]);
        add('forced_depth', label, prefix && [...prefix, id], id);
      }
    }
    for (const [at, first] of includes('pairs') ? this.ids.entries() : []) {
      for (const second of this.ids.slice(at + 1)) {
        const label = `pair:${first}:${second}`;
        const reason = conflictOf(this.study.book.modifiers, first, second);
        if (reason) skipped.push({ label, reason: `${reason}.` });
        else add('pairs', label, [first, second], null);
      }
    }
    return { scenarios, skipped };
  }
}
