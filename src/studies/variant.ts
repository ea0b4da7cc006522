import type { Example } from '../analysis/sample.js';
import type { Scenario } from '../engine/game.js';
import { scenarioOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { commandLine, matchupWords, scenarioWords } from './command.js';
import type { StudyOptions } from './options.js';

/** Modifiers that a sweep puts on top of the user's own changes, and the depth at which they are played. */
export interface Stacking {
  stack: readonly string[];
  depth: number;
}

/** A scenario, with the way back to it from the command line. */
export class Variant {
  readonly scenario: Scenario;
  readonly rulesJson: string;
  private readonly words: (string | number)[];
  /** The game that each command it has issued stands for. */
  readonly examples = new Map<string, Example>();

  constructor(book: Rulebook, options: StudyOptions, stacking?: Stacking) {
    const stacked = stacking
      ? book.atDepth(book.stack.length + stacking.depth).withModifiers(stacking.stack, book.modifiers)
      : book;
    this.scenario = scenarioOf(stacked, options.players);
    this.rulesJson = JSON.stringify(this.scenario.rules);
    this.words = [
      book.loaded.reference,
      ...scenarioWords(options, book),
      ...(stacking ? stackingWords(book, stacking) : []),
    ];
  }

  /** The command that plays this one game again. */
  command(example: Example): string {
    const command = commandLine(['run', ...this.words, ...matchupWords(example.matchup), '--only', example.game]);
    this.examples.set(command, example);
    return command;
  }
}

function stackingWords({ game }: Rulebook, { stack, depth }: Stacking): (string | number)[] {
  const needsDepth = game.atDepth && (stack.length === 0 || depth !== stack.length);
  return [...(stack.length > 0 ? ['--stack', stack.join(',')] : []), ...(needsDepth ? ['--depth', depth] : [])];
}
