import { learnersOf } from '../agents/learner-names.js';
import type { Matchup } from '../agents/matchup.js';
import type { Example } from '../analysis/sample.js';
import type { Scenario } from '../engine/game.js';
import type { LoadedGame } from '../input/load-game.js';
import { scenarioOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { attachRules, type RuleAttachments } from '../runner/attached-rules.js';
import type { Attachment } from '../runner/attachment.js';
import type { BatchOrder, GameNumbers } from '../runner/batch.js';
import type { Caption } from '../store/batches.js';
import { commandLine, matchupWords, scenarioWords } from './command.js';
import type { StudyOptions } from './options.js';
import type { Plan } from './plan.js';

/** Modifiers that a sweep puts on top of the user's own changes, and the depth at which they are played. */
export interface Stacking {
  stack: readonly string[];
  depth: number;
}

/** One game of a study: its scenario, its matchup and its number. */
export interface GameRef extends Example {
  variant: Variant;
}

/** A scenario, with the way back to it from the command line. */
export class Variant {
  readonly scenario: Scenario;
  readonly loaded: LoadedGame;
  readonly attachments: RuleAttachments;
  /** With neither of these two, it trains learners of its own from nothing. With this, it adapts those of another. */
  startsFrom: Variant | undefined;
  /** With this, it trains nothing, and plays with the learners of another. */
  trainsAs: Variant | undefined;
  private readonly words: (string | number)[];

  constructor(
    private readonly book: Rulebook,
    private readonly options: StudyOptions,
    private readonly stacking?: Stacking,
  ) {
    const stacked = stacking
      ? book.atDepth(book.stack.length + stacking.depth).withModifiers(stacking.stack, book.modifiers)
      : book;
    this.scenario = scenarioOf(stacked, options.players);
    this.loaded = book.loaded;
    this.attachments = attachRules(this.scenario.rules);
    this.words = [
      book.loaded.reference,
      ...scenarioWords(options, book),
      ...(stacking ? stackingWords(book, stacking) : []),
    ];
  }

  /** The same for two variants with the same rules. */
  get rulesHash(): string {
    return this.attachments.rules.hash;
  }

  adaptedFrom(base: Variant): Variant {
    const variant = new Variant(this.book, this.options, this.stacking);
    variant.startsFrom = base;
    return variant;
  }

  gameOf(example: Example): GameRef {
    return { ...example, variant: this };
  }

  /** The `run` command for this scenario, with these further words. */
  runCommand(words: readonly (string | number)[]): string {
    return commandLine(['run', ...this.words, ...words]);
  }

  /** The command that plays this one game again. */
  command({ matchup, game }: Example): string {
    return `${this.caption(matchup).replay()} ${game}`;
  }

  caption(matchup: Matchup, label?: string, isReusable?: boolean): Caption {
    // A searching agent's budget is in its name, but a learner's training depends on this option.
    const thorough =
      this.options.thorough && learnersOf(this.scenario.game, matchup.agents).length > 0 ? ['--thorough'] : [];
    return {
      label,
      isReusable,
      replay: () => this.runCommand([...matchupWords(matchup), ...thorough, '--only']),
    };
  }

  order(
    { seed, thinking, opening }: Plan,
    matchup: Matchup,
    games: GameNumbers,
    learners: Record<string, Attachment>,
  ): BatchOrder {
    return {
      attachments: { ...learners, ...this.attachments },
      players: this.scenario.players,
      matchup,
      seed,
      games,
      thinking,
      opening,
    };
  }
}

function stackingWords({ game }: Rulebook, { stack, depth }: Stacking): (string | number)[] {
  const needsDepth = game.atDepth && (stack.length === 0 || depth !== stack.length);
  return [...(stack.length > 0 ? ['--stack', stack.join(',')] : []), ...(needsDepth ? ['--depth', depth] : [])];
}
