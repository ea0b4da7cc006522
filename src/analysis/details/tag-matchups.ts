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

/** Tells whether seats have a tag from the setup, so that no choice or result of theirs can have brought it. */
export function dealtIn(sample: Sample): (tag: string) => boolean {
  const byTag = new Map(sample.namesIn(DETAIL.dealt).map((tag) => [tag, sample.rate(DETAIL.dealt(tag)).value === 1]));
  const byFamily = new Map<string | undefined, boolean>();
  for (const [tag, isDealt] of byTag) {
    const family = familyOf(tag);
    if (family !== undefined) byFamily.set(family, isDealt && (byFamily.get(family) ?? true));
  }
  // A rare tag may not have turned up in these games, and then goes by its family.
  return (tag) => byTag.get(tag) ?? byFamily.get(familyOf(tag)) ?? false;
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
