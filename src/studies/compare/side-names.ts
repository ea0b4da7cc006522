import { listOf } from '../../engine/lists.js';
import { type RuleOptions, settingsOf } from '../../input/rules/rule-options.js';
import { setting, valueIn } from '../command.js';
import type { StudyOptions } from '../options.js';
import type { StudyRequest } from '../session.js';

/** What side B changes, on top of side A: as `rules`, `with` and `set`. */
export interface SideBOptions {
  vsRules?: RuleOptions['rules'];
  vsWith?: RuleOptions['with'];
  vs?: RuleOptions['set'];
}

/** Names the two sides by the options that make them differ. */
export function sideNames({ options, sides: [a, b] }: StudyRequest<StudyOptions & SideBOptions>): {
  a: string;
  b: string;
} {
  const { vsRules, vsWith, vs } = options;
  const [files, modifiers] = [
    listOf(vsRules).map((each) => (typeof each === 'string' ? each : 'the changed rules')),
    listOf(vsWith),
  ];
  const added = [...files, ...modifiers].join(' + ');
  const settings = (book: typeof a): string[] =>
    settingsOf(vs).map(([key, written]) => {
      const value = valueIn(book, key);
      if (value !== undefined && typeof value !== 'object') return setting(key, value);
      return book === a ? `the usual ${key}` : setting(key, written);
    });
  return {
    a: [...(added ? [`without ${added}`] : []), ...settings(a)].join(', ') || 'the game as it was',
    b: [...(added ? [`with ${added}`] : []), ...settings(b)].join(', ') || 'the game as it is now',
  };
}
