import { type Estimate, estimateOf, rounded } from '../estimate.js';
import type { Measure } from '../measure.js';
import type { Sample } from '../sample.js';
import { DETAIL } from './detail-columns.js';
import { familyOf } from './tag-recorder.js';

/** A larger table has too few games in each cell, and cannot be read. */
const MOST_TAGS = 16;

/** Two tags of one family, such as two decks, that met. */
export interface TagPair {
  family: string;
  tags: [string, string];
  /** As the columns name it. */
  key: string;
  /** How often the first beat the second, where one of them won. */
  winRate: Measure;
  games: number;
}

/** By family, then by tag, then by the tag that it met. */
export type TagMatchups = Record<string, Record<string, Record<string, { games: number; win_rate: Estimate }>>>;

/** Whether seats have the tag from the setup, so that no choice or result of theirs can have brought it. */
export function isDealt(sample: Sample, tag: string): boolean {
  const seen = sample.namesIn(DETAIL.dealt);
  const family = familyOf(tag);
  // A rare tag may not have turned up in these games, and then goes by its family.
  const alike = seen.includes(tag) ? [tag] : seen.filter((each) => family !== undefined && familyOf(each) === family);
  return alike.length > 0 && alike.every((each) => sample.rate(DETAIL.dealt(each)).value === 1);
}

/** Of the families of which no seat had more than one tag. */
export function tagPairs(sample: Sample): TagPair[] {
  const all = sample.namesIn(DETAIL.pairMet).map((key) => {
    const tags: [string, string] = JSON.parse(key);
    return { key, tags, family: familyOf(tags[0]) as string };
  });
  const members = new Map<string, Set<string>>();
  for (const { family, tags } of all) members.set(family, (members.get(family) ?? new Set()).add(tags[0]).add(tags[1]));
  return all
    .filter(({ family }) => !sample.has(DETAIL.several(family)) && (members.get(family)?.size ?? 0) <= MOST_TAGS)
    .map((pair) => ({
      ...pair,
      winRate: sample.share(DETAIL.pairWon(pair.key), (tally) => tally.sum(DETAIL.pairMet(pair.key))),
      games: sample.count(DETAIL.pairMet(pair.key)).value,
    }));
}

export function opposite({ value, low, high }: Estimate): Estimate {
  return { value: rounded(1 - value), low: rounded(1 - high), high: rounded(1 - low) };
}

export function summariseTagMatchups(sample: Sample): TagMatchups {
  const pairs = tagPairs(sample);
  const rowOf = (tag: string): TagMatchups[string][string] =>
    Object.fromEntries(
      pairs
        .filter(({ tags }) => tags.includes(tag))
        .map(({ tags: [first, second], winRate, games }) =>
          first === tag
            ? [second, { games, win_rate: estimateOf(winRate) }]
            : [first, { games, win_rate: opposite(estimateOf(winRate)) }],
        ),
    );
  const tableOf = (family: string): TagMatchups[string] => {
    const tags = new Set(pairs.flatMap((pair) => (pair.family === family ? pair.tags : [])));
    return Object.fromEntries([...tags].sort().map((tag) => [tag, rowOf(tag)]));
  };
  return Object.fromEntries([...new Set(pairs.map(({ family }) => family))].map((family) => [family, tableOf(family)]));
}
