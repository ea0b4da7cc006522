/** Twitch's limit. YouTube's is lower. */
export const LONGEST_MESSAGE = 500;
/** Twitch's limit. A longer name ends in an ellipsis. */
const LONGEST_NAME = 25;
const LONGEST_NAME_READ = 200;

/**
 * Control, direction and invisible characters. Among them are U+034F and U+E0000, which chat clients append to get a
 * repeated message through.
 */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const PILED_MARKS = /(\p{M}{2})\p{M}+/gu;

/** One line, of characters that can be seen and that stay in their place. */
export function cleanText(text: string): string {
  return text.replace(/\s/g, ' ').replace(UNSEEN, '').replace(PILED_MARKS, '$1').replace(/ +/g, ' ').trim();
}

export function cleanName(name: string): string {
  const characters = [...cleanText(name.slice(0, LONGEST_NAME_READ))];
  if (characters.length <= LONGEST_NAME) return characters.join('') || 'Viewer';
  return `${characters.slice(0, LONGEST_NAME - 1).join('')}…`;
}
