import { GameError, InputError } from '../../engine/errors.js';
import { changeRules, modifierIds, openRulebook, settingsOf } from '../../input/rules/rule-options.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import type { Study } from '../study.js';
import { Variant } from '../variant.js';
import type { Point, Space } from './space.js';

/** A point that the game's rules allow. */
export interface Candidate {
  point: Point;
  book: Rulebook;
  variant: Variant;
  /** In the search. */
  games: number;
  hasCrashed: boolean;
}

/** Turns points into rules, and remembers what became of each. */
export class Candidates {
  /** Today's rules. Their point means nothing unless the space holds them. */
  readonly today: Candidate;
  readonly refused: { point: Point; reason: string }[] = [];
  private readonly known = new Map<string, Candidate | undefined>();

  private constructor(
    private readonly study: Study,
    readonly space: Space,
    /** The game's own rules, and those after the user's rules files. */
    readonly defaults: Rulebook,
    private readonly start: Rulebook,
  ) {
    this.today = { point: [...space.today], book: study.book, variant: study.base, games: 0, hasCrashed: false };
    if (space.holdsToday) this.known.set(space.today.join(), this.today);
  }

  static async open(study: Study, space: Space): Promise<Candidates> {
    const defaults = await openRulebook(study.book.loaded);
    return new Candidates(study, space, defaults, await changeRules(defaults, { rules: study.options.rules }));
  }

  get played(): Candidate[] {
    return [...this.known.values()].flatMap((candidate) => (candidate && candidate.games > 0 ? [candidate] : []));
  }

  /** Undefined if the rules refuse the point, or it has crashed. */
  async at(point: Point): Promise<Candidate | undefined> {
    const key = point.join();
    if (!this.known.has(key)) this.known.set(key, await this.build(point));
    const candidate = this.known.get(key);
    return candidate?.hasCrashed ? undefined : candidate;
  }

  /** Changes are made in the order that the command line makes them, so that a printed command plays the same rules. */
  private async build(point: Point): Promise<Candidate | undefined> {
    const { options } = this.study;
    const modifiers = new Set(modifierIds(options.with, this.study.book));
    const settings = new Map(settingsOf(options.set));
    this.space.valuesAt(point).forEach((value, parameter) => {
      const { key, modifier } = this.space.parameters[parameter];
      if (modifier === undefined) {
        // Set last, whatever the user's own settings were.
        settings.delete(key);
        settings.set(key, value);
      } else if (value) modifiers.add(modifier);
      else modifiers.delete(modifier);
    });
    const changes = { with: [...modifiers], set: Object.fromEntries(settings) };
    try {
      const book = await changeRules(this.start, changes);
      return { point, book, variant: new Variant(book, { ...options, ...changes }), games: 0, hasCrashed: false };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof GameError)) throw error;
      this.refused.push({ point, reason: error.message.split('\n')[0].replace(/^--set /, '--vary ') });
      return undefined;
    }
  }
}
