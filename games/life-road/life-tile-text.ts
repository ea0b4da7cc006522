// The values of turned LIFE tiles are only in the text of their money event. A new field would make every saved replay
// fail to match, so the drawing reads the text back.
import { counted, dollars } from './wording.js';

export function lifeTileText(values: readonly number[]): string {
  return `${counted(values.length, 'LIFE tile')} turned over, ${values.map(dollars).join(' + ')}`;
}

/** Undoes `lifeTileText`. The summary is the text without the values. */
export function readLifeTileText(text: string): { summary: string; values: number[] } {
  const [summary, sum] = text.split(', ');
  return { summary, values: sum.split(' + ').map((value) => Number(value.replace(/\D/g, ''))) };
}
