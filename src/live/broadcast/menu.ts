import { cleanText } from '../chat/chat-text.js';
import { isEmoteLike, spelling, squeezed, withoutEnding, wordsIn } from './typing.js';
import type { Offer } from './view.js';

const LONGEST_COMMAND = 60;
const LONGEST_HELP = 120;
const MOST_WORDS = LONGEST_COMMAND / 2;
/** More words than this are a sentence in capitals. */
const MOST_EMOTES = 2;
const AMBIGUOUS = -1;
/** What follows `stock 1` in `stock 1 to 9`, which names no one action. */
const REST_OF_RANGE = /^(?:[-–—]|\.{2,}|to\b|or\b)\s*\p{L}*\s*\d/u;

/** What one seat can type in one round. */
export class Menu {
  /** One for each legal action, in order. */
  readonly offers: readonly Offer[];
  readonly commands: readonly string[];
  /** The same for two menus that read alike. */
  readonly key: string;
  private readonly exact = new Map<string, number>();
  private readonly loose = new Map<string, number>();
  /** Such as `bid`, where there is a `bid 3`. A number after one of these is part of the command. */
  private readonly takeNumbers = new Set<string>();

  constructor(offers: readonly Offer[]) {
    const short = (text: string | undefined, most: number): string | undefined =>
      text && cleanText(String(text)).slice(0, most);
    this.offers = offers.map(({ command, name, text }, index) => ({
      command: this.add(cleanText(String(command)), index),
      name: short(name, LONGEST_COMMAND),
      text: short(text, LONGEST_HELP),
    }));
    this.commands = this.offers.map(({ command }) => command);
    this.key = JSON.stringify(this.offers);
    const commandKeys = new Set(this.loose.keys());
    for (const [index, { command, name }] of this.offers.entries()) {
      const aliases = name ? [name, `${command} ${name}`].map((alias) => squeezed(spelling(alias))) : [];
      for (const alias of aliases) if (!commandKeys.has(alias)) this.addLoosely(alias, index);
    }
  }

  /**
   * The index of the action that a cleaned message names. The command comes first. Punctuation, numbers, emotes and
   * repeats may follow it, and after a leading `!` anything may.
   */
  find(text: string): number | undefined {
    const words = wordsIn(text);
    const spelt = words.map((word) => word.toLowerCase());
    const isMarked = words[0]?.startsWith('!');
    let emotes = 0;
    for (let length = words.length; length > 0; length--) {
      const index = length <= MOST_WORDS ? this.findBefore(spelt.slice(0, length), spelt.slice(length)) : undefined;
      if (index !== undefined) return index === AMBIGUOUS ? undefined : index;
      const last = length - 1;
      if (isMarked || spelt.indexOf(spelt[last]) < last) continue;
      if (/^\p{L}/u.test(words[last])) emotes++;
      if (!isEmoteLike(words[last]) || emotes > MOST_EMOTES) return undefined;
    }
    return undefined;
  }

  private findBefore(head: readonly string[], rest: readonly string[]): number | undefined {
    const typed = spelling(head.join(' '));
    const bare = withoutEnding(typed);
    // As in `spin2`.
    const unnumbered = bare.replace(/(?<=\p{L}{3})\d+$/u, '');
    const found = [typed, bare, unnumbered].find((each) => this.lookUp(each) !== undefined);
    if (found === undefined) return undefined;
    const index = this.lookUp(found);
    const after = `${typed.slice(found.length)} ${rest.join(' ')}`.trim();
    const isOtherNumber = /^\d/.test(after) && this.takeNumbers.has(squeezed(found));
    const isRange = /\d$/.test(found) && REST_OF_RANGE.test(after);
    const namesAnother = rest.some(
      (word) => /\p{L}/u.test(word) && (this.lookUp(withoutEnding(word)) ?? index) !== index,
    );
    return isOtherNumber || isRange || namesAnother ? AMBIGUOUS : index;
  }

  private lookUp(spelt: string): number | undefined {
    return this.exact.get(spelt) ?? this.loose.get(squeezed(spelt));
  }

  /** A text that is empty, too long to type or the same as another's gets a number, so that every action has a command. */
  private add(text: string, index: number): string {
    let command = text.slice(0, LONGEST_COMMAND).trim();
    while (spelling(command) === '' || this.exact.has(spelling(command))) command = `${command} #${index + 1}`.trim();
    const spelt = spelling(command);
    this.exact.set(spelt, index);
    this.addLoosely(squeezed(spelt), index);
    if (/\d$/.test(spelt)) this.takeNumbers.add(squeezed(spelt.replace(/\d+$/, '')));
    return command;
  }

  /** Two commands that differ only in spaces must each be typed as it is shown. */
  private addLoosely(key: string, index: number): void {
    if (key !== '') this.loose.set(key, this.loose.has(key) ? AMBIGUOUS : index);
  }
}
