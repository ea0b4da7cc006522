import { InputError } from '../engine/errors.js';
import { listOf, type OneOrMore } from '../engine/lists.js';
import { readText } from './files/text.js';

export const CLAIM_FORMS = "'win_rate.0 < 0.55', 'fun >= 6' or 'turns in 40..60'";

/** Each value of `--expect` or `--goal` is a claim, or a file of them, one a line, named as `@FILE`. */
export async function readClaims<Claim>(
  given: OneOrMore<string> | undefined,
  option: string,
  parse: (text: string, place: string) => Claim,
): Promise<Claim[]> {
  const claims: Claim[] = [];
  for (const text of listOf(given)) {
    const isFile = text.startsWith('@') || /^(?!m(ax|in)\w*\s)[^<>=≤≥]*[^.]\.[a-z]+$/i.test(text);
    if (!isFile) {
      claims.push(parse(text, option));
      continue;
    }
    const file = text.replace(/^@/, '');
    const lines = (await readText(file)).split(/\r\n|\r|\n/).map((line) => line.replace(/(#|\/\/).*/, '').trim());
    if (lines.every((line) => line === ''))
      throw new InputError(`${file} holds no expectation. Write one a line, as ${CLAIM_FORMS}.`);
    claims.push(...lines.flatMap((line, at) => (line ? [parse(line, `${file}, line ${at + 1}`)] : [])));
  }
  return claims;
}
