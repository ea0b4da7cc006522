import { type Document, isMap, isNode, isScalar, isSeq, parseAllDocuments, visit, type YAMLError } from 'yaml';
import { MOST_DEPTH, MOST_VALUES } from './limits.js';
import { faultAt, type KeyPath, keyProblem, NOT_FINITE, type PlaceAt, type Source, TOO_DEEP } from './source.js';
import { quote } from './spelling.js';

const MOST_ALIASES = 10_000;
const TOO_MANY_ALIASES = 'Its aliases (*name) expand to too many values. Use fewer, and none inside its own anchor.';
const PROBLEMS: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: 'YAML cannot be indented with tabs. Use spaces.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAG_RESOLVE_FAILED: 'A value that starts with ! is a tag in YAML. Put it in quotes, or remove the tag.',
  NON_STRING_KEY: 'A key must be plain text. Put it in quotes.',
};

export function parseYaml(text: string, placeAt: PlaceAt): Source {
  // The library's own search for duplicate keys takes quadratic time.
  const options = { schema: 'core', merge: true, resolveKnownTags: false, uniqueKeys: false, prettyErrors: false };
  const documents = parseAllDocuments(withPlainSpaces(text), { ...options, stringKeys: true });
  const [document, second] = documents.filter(
    ({ contents, errors }) => errors.length > 0 || (contents && !(isScalar(contents) && contents.value === null)),
  );
  if (!document) return { value: {}, offsetOf: () => 0 };
  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')];
  if (error) throw faultAt(placeAt(error.pos[0]), explain(error));
  if (second) throw faultAt(placeAt(second.range[0]), 'A second YAML document starts here. Keep one in each file.');
  checkNodes(document, text, placeAt);
  return { value: expand(document, placeAt), offsetOf: (path) => offsetIn(document.contents, path) };
}

/** Text copied from a web page has no-break spaces where YAML needs plain ones. */
function withPlainSpaces(text: string): string {
  return text.replace(/^[ \u00a0-]*(?:[\w.]+:\u00a0+)?/gm, (start) => start.replaceAll('\u00a0', ' '));
}

function explain({ code, message }: YAMLError): string {
  const cause = message.replace(/\p{Cc}/gu, ' ').slice(0, 200);
  return PROBLEMS[code] ?? `${cause}. Check the indentation, and put text with punctuation in quotes.`;
}

function checkNodes(document: Document, text: string, placeAt: PlaceAt): void {
  const anchors = new Set<string>();
  const refuse = (node: unknown, problem: string): never => {
    throw faultAt(placeAt(startOf(node)), problem);
  };
  visit(document, (_key, node, ancestors) => {
    if (!isNode(node)) return;
    if (node.anchor) anchors.add(node.anchor);
    if (isMap(node) || isSeq(node)) {
      if (ancestors.filter(isNode).length >= MOST_DEPTH) refuse(node, TOO_DEEP);
      const keys = new Set<string>();
      for (const { key } of isMap(node) ? node.items : []) {
        const problem = keyProblem(String(key), keys);
        if (problem) refuse(key, problem);
        keys.add(String(key));
      }
    } else if (!isScalar(node)) {
      if (!anchors.has(node.source)) refuse(node, `No anchor above is named ${quote(node.source)}. Add one with &.`);
    } else {
      if (typeof node.value === 'number' && !Number.isFinite(node.value)) refuse(node, NOT_FINITE);
      if (/^\d,0\d\d/.test(text.slice(Math.max(0, startOf(node) - 2), startOf(node) + 3))) {
        refuse(node, 'Inside brackets, a comma splits this number in two. Write it without the comma.');
      }
    }
  });
}

/** Aliases share their anchor's value, so a small text can stand for a huge or an endless one. */
function expand(document: Document, placeAt: PlaceAt): unknown {
  let values = 0;
  const copy = (value: unknown, depth: number): unknown => {
    if (++values > MOST_VALUES || depth > MOST_DEPTH) throw new RangeError();
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, depth + 1)]));
  };
  try {
    // The library counts the anchor as one of its uses.
    return copy(document.toJS({ maxAliasCount: MOST_ALIASES + 1 }), 0);
  } catch (error) {
    const isTooLarge = error instanceof RangeError || error instanceof ReferenceError;
    throw faultAt(placeAt(0), isTooLarge ? TOO_MANY_ALIASES : 'A merge (<<) names no object. Give it one.');
  }
}

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

function offsetIn(root: unknown, path: KeyPath): number {
  let [node, offset] = [root, startOf(root)];
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
    const child = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (child === undefined) break;
    offset = startOf(child);
    node = pair ? pair.value : child;
  }
  return offset;
}
