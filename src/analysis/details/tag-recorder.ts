import { FatalGameError } from '../../engine/errors.js';
import type { Match } from '../../engine/match.js';
import type { ColumnWriter } from '../column-set.js';
import { DETAIL } from './detail-columns.js';

/** Of the winners, and of the losers, so that a game of a hundred seats costs no more than a small one. */
const MOST_SEATS_PAIRED = 4;

type SeatTags = (readonly string[])[];

/** `deck` for `deck:rush`. A tag with no colon has no family. */
export function familyOf(tag: string): string | undefined {
  return /^([^:]+):./s.exec(tag)?.[1];
}

/** Notes which tags a seat had from the setup, and which tags of one family met. */
export class TagRecorder {
  private first: SeatTags = [];

  reset(): void {
    this.first = [];
  }

  noteSetup(match: Match): void {
    this.first = tagsIfAny(match);
  }

  write(writer: ColumnWriter, match: Match): void {
    const last = tagsIfAny(match);
    const changed = new Set<string>();
    for (const [seat, tags] of last.entries()) {
      const [before, after] = [new Set(this.first[seat]), new Set(tags)];
      for (const tag of new Set([...before, ...after])) {
        if (before.has(tag) !== after.has(tag)) changed.add(tag);
        writer.note(DETAIL.dealt(tag), Number(!changed.has(tag)));
      }
    }
    const { winners = [] } = match.outcome ?? {};
    const families = last.map((tags) => onlyOfFamily(writer, tags));
    const [won, lost] = [true, false].map((isWinner) =>
      families.filter((_tags, seat) => winners.includes(seat) === isWinner).slice(0, MOST_SEATS_PAIRED),
    );
    for (const winner of won) for (const loser of lost) writePairs(writer, winner, loser);
  }
}

/** By family: the seat's tag, where it has just one. */
function onlyOfFamily(writer: ColumnWriter, tags: readonly string[]): Map<string, string> {
  const only = new Map<string, string>();
  for (const tag of new Set(tags)) {
    const family = familyOf(tag);
    if (family === undefined) continue;
    if (only.has(family)) writer.note(DETAIL.several(family), 1);
    only.set(family, tag);
  }
  return only;
}

function writePairs(writer: ColumnWriter, winner: Map<string, string>, loser: Map<string, string>): void {
  for (const [family, tag] of winner) {
    const other = loser.get(family) ?? tag;
    if (other === tag) continue;
    const pair = JSON.stringify([tag, other].sort());
    writer.add(writer.sparseColumn(DETAIL.pairMet(pair)), 1);
    writer.add(writer.sparseColumn(DETAIL.pairWon(pair)), Number(tag < other));
  }
}

/** A game's `tags` are written for a finished game, and may throw before that. */
function tagsIfAny({ scenario, simulator, position }: Match): SeatTags {
  try {
    return Array.from({ length: scenario.players }, (_none, seat) =>
      Array.from(simulator.tags(position, seat) ?? [], String),
    );
  } catch (error) {
    if (error instanceof FatalGameError) throw error;
    return [];
  }
}
