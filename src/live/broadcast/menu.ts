import { cleanText } from '../chat/chat-text.js';

const LONGEST_COMMAND = 60;
const AMBIGUOUS = -1;

/** A message or a command, whatever its case, its width and its leading `!`. */
function spelling(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[!\s]+/, '');
}

function squeezed(spelt: string): string {
  return spelt.replace(/[\s,"()[\]]|!+$/g, '');
}

export function isJoin(text: string): boolean {
  return squeezed(spelling(text)) === 'join';
}

/** What one seat can type in one round. */
export class Menu {
  /** One for each legal action, in order. */
  readonly commands: readonly string[];
  private readonly exact = new Map<string, number>();
  private readonly loose = new Map<string, number>();

  constructor(actionTexts: readonly string[]) {
    this.commands = actionTexts.map((text, index) => this.add(cleanText(String(text)), index));
  }

  /** The index of the action that a cleaned message names. */
  find(text: string): number | undefined {
    const spelt = spelling(text);
    const index = this.exact.get(spelt) ?? this.loose.get(squeezed(spelt));
    return index === AMBIGUOUS ? undefined : index;
  }

  /** A text that is empty, too long to type or the same as another's gets a number, so that every action has a command. */
  private add(text: string, index: number): string {
    let command = text.slice(0, LONGEST_COMMAND).trim();
    while (spelling(command) === '' || this.exact.has(spelling(command))) command = `${command} #${index + 1}`.trim();
    const spelt = spelling(command);
    this.exact.set(spelt, index);
    // "1 12" and "11 2" are the same without their spaces, so each must then be typed as it is shown.
    const key = squeezed(spelt);
    this.loose.set(key, key === '' || this.loose.has(key) ? AMBIGUOUS : index);
    return command;
  }
}
