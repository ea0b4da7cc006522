import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../engine/errors.js';
import type { Rules } from '../../engine/game.js';
import { isFields } from '../../engine/plain-data.js';
import { readDocument } from '../../input/files/document.js';
import { isSameFile, type OutputFile, writeOutput } from '../../input/files/output-file.js';
import { applyPatch, patchBetween } from '../../input/rules/row-patch.js';
import type { Rulebook } from '../../input/rules/rulebook.js';

/** The patch that turns the game's own rules into the tuned ones. */
export function tunedPatch(defaults: Rulebook, tuned: Rulebook): Rules {
  return JSON.parse(JSON.stringify(patchBetween(defaults.draft, tuned.draft, defaults.shape) ?? {}));
}

/** A patch can add and change rules, but cannot remove one, as a modifier's function might. */
export function isFaithful(patch: Rules, defaults: Rulebook, tuned: Rulebook): boolean {
  try {
    return isDeepStrictEqual(applyPatch(defaults, patch, () => '--save').rules, tuned.rules);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Refuses a file that is in use as one of `inputs`, or holds anything but what `tune` wrote. */
export function rulesFile(path: string, inputs: readonly string[]): OutputFile {
  if (!/\.(json|ya?ml)$/i.test(path))
    throw new InputError(`--save: ${path} is no name for a rules file. End it in .json or .yaml.`);
  const whyKeep = async (): Promise<string | false> =>
    inputs.some((input) => isSameFile(input, path))
      ? 'is read by this command'
      : !(await isOwn(path)) && 'was not written by tune, or has been edited since';
  return { option: '--save', path, whyKeep };
}

export async function saveRules(file: OutputFile, rules: Rules): Promise<void> {
  const signed = { $comment: signatureOf(rules), ...rules };
  const text = /\.json$/i.test(file.path)
    ? `${JSON.stringify(signed, null, 2)}\n`
    : (await import('yaml')).stringify(signed);
  await writeOutput(file, text);
}

/** The hash shows whether someone has since made the file their own. */
function signatureOf(rules: Rules): string {
  return `Written by playproof tune (${createHash('sha256').update(JSON.stringify(rules)).digest('hex').slice(0, 8)})`;
}

async function isOwn(file: string): Promise<boolean> {
  const document = await readDocument(file).catch(() => undefined);
  if (!isFields(document?.value)) return false;
  const { $comment, ...rules } = document.value;
  return $comment === signatureOf(rules);
}
