import { InputError } from '../../engine/errors.js';
import { parseJson } from './json.js';
import { MOST_BYTES, MOST_YAML_BYTES } from './limits.js';
import type { KeyPath } from './source.js';
import type { TableFile } from './table-file.js';
import { readText, withPlainLines } from './text.js';

interface DataDocument {
  readonly value: unknown;
  /** Such as `rules.yaml, line 4`. A path that leads nowhere gets the place of its nearest ancestor. */
  placeOf(path: KeyPath): string;
}

/** Reads YAML if the name ends in .yaml or .yml, and otherwise JSON with comments and trailing commas. */
export async function readDocument(path: string, table?: TableFile): Promise<DataDocument> {
  if (/\.(csv|tsv|xlsx?|ods|numbers|toml|ini|[cm]?[jt]s)$/i.test(path)) {
    throw new InputError(`${path} is not JSON or YAML. Write it as one of those, or give a spreadsheet as KEY=@FILE.`);
  }
  const isYaml = /\.ya?ml$/i.test(path);
  const text = withPlainLines(await readText(path, isYaml ? MOST_YAML_BYTES : MOST_BYTES, table));
  const lineAt = (offset: number): string => `${path}, line ${text.slice(0, offset).split('\n').length}`;
  const columnAt = (offset: number): number => offset - text.slice(0, offset).lastIndexOf('\n');
  const parse = isYaml ? (await import('./yaml.js')).parseYaml : parseJson;
  const { value, offsetOf } = parse(text, (offset) => `${lineAt(offset)}, column ${columnAt(offset)}`);
  return { value, placeOf: (keys) => lineAt(offsetOf(keys)) };
}
