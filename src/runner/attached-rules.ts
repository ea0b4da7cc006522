// The scenarios of a study differ in a few rules, and share their large tables. So each large rule travels by itself.

import type { Rules } from '../engine/game.js';
import { freezeDeeply } from '../engine/plain-data.js';
import { isLarge } from '../input/rules/large-rules.js';
import { type Attachment, attach, hashOf, textOf } from './attachment.js';

const MOST_RULES_KEPT = 256;
const MOST_LARGE_RULES_KEPT = 16;
const PREFIX = 'rule:';

/** `rules` is JSON. In it, a large rule is `{ "$rule": HASH }`, and the attachment `rule:NAME` has its value. */
export type RuleAttachments = Record<string, Attachment> & { rules: Attachment };

const largeByValue = new WeakMap<object, Attachment>();
const wholeHashes = new WeakMap<Attachment, string>();
const parsedRules = new Map<string, Rules>();
const parsedLargeRules = new Map<string, unknown>();

export function attachRules(rules: Rules): RuleAttachments {
  const large: Record<string, Attachment> = {};
  const entries = Object.entries(rules).map(([name, value]) => {
    const attachment = isLarge(value) ? attachLarge(value as object) : undefined;
    if (attachment) large[PREFIX + name] = attachment;
    return [name, attachment ? { $rule: attachment.hash } : value];
  });
  return { ...large, rules: attach(JSON.stringify(Object.fromEntries(entries))) };
}

export function isRuleAttachment(name: string): boolean {
  return name === 'rules' || name.startsWith(PREFIX);
}

/** The same object for the same rules, so that what a game builds from them lasts too. */
export function parseRules(attachments: RuleAttachments): Rules {
  return remember(parsedRules, MOST_RULES_KEPT, attachments.rules.hash, () => {
    const rules: Rules = JSON.parse(textOf(attachments.rules));
    for (const name of Object.keys(rules)) {
      const large = attachments[PREFIX + name];
      if (large)
        rules[name] = remember(parsedLargeRules, MOST_LARGE_RULES_KEPT, large.hash, () =>
          freezeDeeply(JSON.parse(textOf(large))),
        );
    }
    return freezeDeeply(rules);
  });
}

/** The JSON of the rules, with every large rule in its place. */
export function wholeText(attachments: RuleAttachments): string {
  return Object.entries(attachments).reduce(
    (text, [name, large]) =>
      name.startsWith(PREFIX) ? text.replaceAll(`{"$rule":"${large.hash}"}`, () => textOf(large)) : text,
    textOf(attachments.rules),
  );
}

/** Stores know rules by this. */
export function wholeHash(attachments: RuleAttachments): string {
  const hash = wholeHashes.get(attachments.rules) ?? hashOf(wholeText(attachments));
  wholeHashes.set(attachments.rules, hash);
  return hash;
}

function attachLarge(value: object): Attachment {
  const attachment = largeByValue.get(value) ?? attach(JSON.stringify(value));
  largeByValue.set(value, attachment);
  return attachment;
}

function remember<T>(known: Map<string, T>, most: number, hash: string, make: () => T): T {
  const value = known.get(hash) ?? make();
  if (known.size >= most && !known.has(hash)) known.clear();
  known.set(hash, value);
  return value;
}
