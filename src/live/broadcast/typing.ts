// How people really type in chat.
import leven from 'leven';

const MOST_WORDS_IN_A_TRY = 4;
const MOST_KNOWN_WORDS = 200;
/** An emote from a browser extension is not marked as one, but nearly all have a capital letter. */
const EMOTE_LIKE = /^\P{L}*$|\p{Lu}|^[@:]|^(?:pls|plz|please|ok|now|lol|lul|kekw|pog|xd|o7)\P{L}*$/u;

/** A reply starts with the name of the person replied to, which is left out. */
export function wordsIn(text: string): string[] {
  return text
    .normalize('NFKC')
    .replace(/^(?:@\S+ )+(?=\S)/, '')
    .split(' ');
}

/** A message or a command, whatever its case, its width and its leading `!`. */
export function spelling(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^[!\s]+/, '');
}

/** Without spaces, commas, quotes and brackets, except that two numbers stay apart. */
export function squeezed(spelt: string): string {
  return spelt.replace(/[\s,"()[\]]+/g, (gap, at: number) =>
    /\d\d/.test(`${spelt[at - 1]}${spelt[at + gap.length]}`) ? ' ' : '',
  );
}

/** Without the punctuation and emoji at its end. */
export function withoutEnding(spelt: string): string {
  return /^.*[\p{L}\p{N}]\p{M}*/u.exec(spelt.replace(/(?::[a-z][\w-]*:)+$/, ''))?.[0] ?? spelt;
}

/** Whether a word after a command may be passed over. */
export function isEmoteLike(word: string): boolean {
  return EMOTE_LIKE.test(word);
}

/** The first words of a game's commands, which tell a mistyped command from talk. */
export class CommandWords {
  private readonly known = new Set<string>();

  add(command: string): void {
    if (this.known.size < MOST_KNOWN_WORDS) this.known.add(firstWordOf(command));
  }

  isTry(text: string): boolean {
    const words = wordsIn(text);
    if (words.length > MOST_WORDS_IN_A_TRY) return false;
    const word = firstWordOf(words.join(' '));
    return word === '0' || [...this.known].some((known) => isSlipOf(word, known));
  }
}

/** Every number reads as 0, so that `z9` is near `a1`. */
function firstWordOf(text: string): string {
  return withoutEnding(spelling(text).split(' ')[0]).replace(/\d+/g, '0');
}

function isSlipOf(word: string, known: string): boolean {
  const distance = Math.abs(word.length - known.length) > 2 ? Number.POSITIVE_INFINITY : leven(word, known);
  if (distance !== 2) return distance < Math.min(2, known.length);
  // Two letters that have changed places count as two edits.
  return known.length > 5 || [...word].sort().join() === [...known].sort().join();
}
