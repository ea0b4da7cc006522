import { GameError, InputError } from '../../engine/errors.js';
import type { Game, Modifier, Rules } from '../../engine/game.js';
import { unknownName } from '../../engine/names.js';
import { copyTree, freezeDeeply, isFields } from '../../engine/plain-data.js';
import type { Shape } from '../files/shape.js';
import type { TableSource } from '../files/table.js';
import { crashText, isWriteToFrozen } from '../game-stack.js';
import type { LoadedGame } from '../load-game.js';
import { droppedRules, droppedText } from './dropped-rules.js';
import { isLarge, isSameLarge, noteIfLarge } from './large-rules.js';
import { conflictOf, type Modifiers, readModifiers } from './modifiers.js';
import { conform, leavesOf, merge, type PlaceOf, startsWith } from './patch.js';
import { withRepeatedRows } from './repeated-rows.js';
import { findNonJson, type RulePath, schemaOf } from './rule-shape.js';

const NO_DEFAULT = 'has no default. Give it one with .default(…), or with .prefault({}) if it is an object of rules.';
const NOT_JSON = 'is not JSON data. Rules hold finite numbers, strings, booleans, null, arrays and objects.';
const ALL_OR_NO_ZOD = 'To use z for one rule, put them all in z.object({ … }).';

/** Remembers who set a part of the rules, so that a fault found later can be placed. */
export interface Origin {
  path: RulePath;
  placeOf: PlaceOf;
  /** For a table that was read from a file. */
  source?: TableSource;
}

/** A game's rules on their way to a scenario. Each change gives a new rulebook, and `rules` checks the result. */
export class Rulebook {
  private checked: Rules | undefined;
  private repeated: Rules | undefined;
  private offered: Modifiers | undefined;
  /** By modifier or by depth, since the stacks of a sweep share their first steps. */
  private readonly next = new Map<Modifier | number | undefined, Rulebook>();

  constructor(
    readonly loaded: LoadedGame,
    readonly shape: Shape,
    /** Not yet checked as a whole, since one change may need the next. */
    readonly draft: Rules,
    private readonly origins: readonly Origin[] = [],
    /** The modifiers in force, in order. */
    readonly stack: readonly string[] = [],
  ) {}

  get game(): Game {
    return this.loaded.game;
  }

  /** Checked and frozen, as the game gets them. */
  get rules(): Rules {
    this.repeated ??= freezeDeeply(
      withRepeatedRows(this.game, this.unrepeated, (path, problem) => this.fault(path, problem)),
    );
    return this.repeated;
  }

  /** The rules with each row of a table once, as modifiers and users change them. */
  get unrepeated(): Rules {
    this.checked ??= freezeDeeply(this.check());
    return this.checked;
  }

  /** The tables that were read from files, and have not been replaced since. */
  get tables(): { path: RulePath; source: TableSource }[] {
    const latest = new Map(this.origins.map((origin) => [origin.path.join('.'), origin]));
    return [...latest.values()].flatMap(({ path, source }) => (source ? { path, source } : []));
  }

  get modifiers(): Modifiers {
    const { modifiers = {}, name } = this.game;
    this.offered ??= readModifiers(
      typeof modifiers === 'function' ? this.call('modifiers', modifiers) : modifiers,
      name,
    );
    return this.offered;
  }

  replaced(draft: Rules, origins: readonly Origin[], stack = this.stack): Rulebook {
    return new Rulebook(this.loaded, this.shape, draft, [...this.origins, ...origins], stack);
  }

  patched(patch: Rules, placeOf: PlaceOf): Rulebook {
    const conformed = conform(patch, this.shape, [], placeOf);
    const origins = leavesOf(conformed).map((path) => ({ path, placeOf }));
    return this.replaced(merge(this.draft, conformed) as Rules, origins);
  }

  /** `modifiers` may be those of an earlier rulebook, as a modifier can change the table that it came from. */
  withModifiers(ids: readonly string[], modifiers?: Modifiers): Rulebook {
    return ids.reduce<Rulebook>((book, id) => {
      const from = modifiers ?? this.modifiers;
      return book.step(from.get(id), () => book.withModifier(id, from));
    }, this);
  }

  atDepth(depth: number): Rulebook {
    const { game } = this;
    return game.atDepth
      ? this.step(depth, () => this.rewritten('atDepth', (rules) => game.atDepth?.(rules, depth)))
      : this;
  }

  private step(key: Modifier | number | undefined, take: () => Rulebook): Rulebook {
    const book = this.next.get(key) ?? take();
    this.next.set(key, book);
    return book;
  }

  private withModifier(id: string, modifiers: Modifiers): Rulebook {
    const change = modifiers.get(id)?.rules;
    if (!change) throw unknownName('modifier', id, [...modifiers.keys()]);
    const conflict = this.stack.map((earlier) => conflictOf(modifiers, earlier, id)).find(Boolean);
    if (conflict) throw new InputError(`These modifiers cannot be stacked: ${conflict}. Leave one out.`);
    const name = `the modifier "${id}"`;
    const changed =
      typeof change === 'function'
        ? this.rewritten(name, change)
        : this.patched(change, () => `${this.game.name}, ${name}`);
    return changed.replaced(changed.draft, [], [...this.stack, id]);
  }

  private rewritten(name: string, rewrite: (rules: Rules) => unknown): Rulebook {
    const placeOf = (): string => `${this.game.name}, ${name}`;
    let given: Rules | undefined;
    const rules = this.call(name, (copy) => {
      given = copy;
      return rewrite(copy);
    });
    if (!isFields(rules))
      throw new InputError(`${placeOf()}: it must return the new rules, but returned ${typeof rules}.`);
    const dropped = rules === given ? [] : droppedRules(this.unrepeated, rules);
    if (dropped.length > 0)
      throw new InputError(
        `${placeOf()}: it drops ${droppedText(dropped)}. Keep the other rules, as in { ...rules, target: 50 }. To remove a rule, set it to undefined.`,
      );
    const changed = Object.fromEntries(
      Object.entries(rules).filter(([name, value]) => !isLarge(value) || value !== this.unrepeated[name]),
    );
    const kept = Object.entries(rules).filter(([name]) => Object.hasOwn(this.unrepeated, name));
    const draft = { ...Object.fromEntries(kept), ...(conform(changed, this.shape, [], placeOf) as Rules) };
    return this.replaced(draft, [{ path: [], placeOf }]);
  }

  /** Calls the game's own code on a copy, which it is free to change. */
  private call(name: string, use: (rules: Rules) => unknown): unknown {
    const { unrepeated } = this;
    return this.blaming(name, () => {
      try {
        // A large table is copied only for code that turns out to write to it.
        return use(
          Object.fromEntries(
            Object.entries(unrepeated).map(([key, value]) => [key, isLarge(value) ? value : copyTree(value)]),
          ),
        );
      } catch (error) {
        if (!isWriteToFrozen(error) || !Object.values(unrepeated).some(isLarge)) throw error;
        return use(copyTree(unrepeated));
      }
    });
  }

  private blaming<T>(name: string, run: () => T): T {
    try {
      return run();
    } catch (error) {
      throw new GameError(`${this.game.name}: ${name} threw: ${crashText(error, this.loaded.bundle)}`);
    }
  }

  private check(): Rules {
    const schema = schemaOf(this.game);
    const parsed = this.blaming('a check of its rules', () => schema?.safeParse(this.draft)) ?? { data: this.draft };
    const [issue] = parsed.error?.issues ?? [];
    if (issue) {
      const lacksDefault = !this.originOf(issue.path) && issue.message.endsWith('received undefined');
      throw this.fault(issue.path, lacksDefault ? NO_DEFAULT : `is not valid. ${issue.message.replace(/\.?$/, '.')}`);
    }
    const all = Object.entries(parsed.data as Rules);
    const isUnchanged = ([name, value]: [string, unknown]): boolean => isSameLarge(this.draft[name], value);
    const shared = new Set(all.filter(isUnchanged).map(([name]) => name));
    const rest = Object.fromEntries(all.map(([name, value]) => [name, shared.has(name) ? null : value]));
    const nonJson = findNonJson(rest);
    if (nonJson)
      throw this.fault(nonJson, schema || this.originOf(nonJson) ? NOT_JSON : `${NOT_JSON} ${ALL_OR_NO_ZOD}`);
    // A round trip, so that no two parts of the rules are one object here and two in a replay.
    const rules: Rules = JSON.parse(JSON.stringify(rest));
    for (const name of shared) rules[name] = this.draft[name];
    for (const value of Object.values(rules)) noteIfLarge(value);
    return rules;
  }

  /** Undefined for a part that is still the game's default. */
  private originOf(path: RulePath): Origin | undefined {
    return this.origins.findLast((each) => startsWith(path, each.path) || startsWith(each.path, path));
  }

  private fault(path: RulePath, problem: string): InputError {
    const place = this.originOf(path)?.placeOf(path) ?? `${this.game.name}, its default rules`;
    return new InputError(
      `${place}: ${path.length > 0 ? `the rule "${path.join('.')}"` : 'the set of rules'} ${problem}`,
    );
  }
}
