import { choiceKind } from '../../engine/choice-kind.js';
import type { Choice, Match } from '../../engine/match.js';
import { MOST_ACTIONS_COUNTED } from '../action-use.js';
import type { ColumnWriter } from '../column-set.js';
import { total } from '../measure.js';
import { DETAIL } from './detail-columns.js';

/** Later kinds of a game go uncounted, as where every action is a kind of its own. */
const MOST_KINDS = 2000;

/** One kind of choice in one game. */
class KindCounts {
  /** With the turns that offered nothing else. */
  allOffers = 0;
  offered = 0;
  taken = 0;
  byChance = 0;
  scored = 0;
  rivalOffers = 0;
  /** By seat. */
  readonly firstTakes = new Map<number, number>();

  constructor(readonly firstOffer: number) {}
}

/** Follows what each seat is offered and takes. */
export class ChoiceRecorder {
  private readonly kinds = new Map<string, KindCounts>();
  private menus: KindCounts[][] = [];
  /** The choices of the round in hand, each with its seat's score before it. */
  private open: { counts: KindCounts; seat: number; score: number }[] = [];

  reset(): void {
    this.kinds.clear();
    this.menus = [];
    this.open = [];
  }

  /** `turn` is the turn in hand, as people count turns. */
  noteChoice({ seat, actions, chosen, timedOut }: Choice, match: Match, turn: number): void {
    if (actions.length > MOST_ACTIONS_COUNTED) return;
    const offered = actions.map((action) => this.countsOf(choiceKind(match.scenario, action), match.round));
    const menu = [...new Set(offered)].filter((counts) => counts !== undefined);
    for (const counts of menu) counts.allOffers++;
    if (menu.length < 2 || timedOut) return;
    this.menus.push(menu);
    for (const counts of menu) counts.offered++;
    for (const counts of offered) if (counts) counts.byChance += 1 / offered.length;
    const counts = offered[chosen];
    if (!counts) return;
    counts.taken++;
    if (!counts.firstTakes.has(seat)) counts.firstTakes.set(seat, turn);
    this.open.push({ counts, seat, score: match.scores()?.[seat] ?? 0 });
  }

  noteRound(match: Match): void {
    const scores = this.open.length > 0 ? match.scores() : undefined;
    for (const { counts, seat, score } of this.open) counts.scored += Math.sign((scores?.[seat] ?? 0) - score);
    this.open = [];
  }

  write(writer: ColumnWriter): void {
    for (const menu of this.menus) {
      const most = menu.reduce((offers, { allOffers }) => Math.max(offers, allOffers), 0);
      for (const counts of menu) counts.rivalOffers = Math.max(counts.rivalOffers, most);
    }
    for (const [kind, counts] of this.kinds) {
      if (counts.offered === 0) continue;
      const set = (column: (kind: string) => string, value: number): void => writer.note(column(kind), value);
      for (const name of ['offered', 'taken', 'byChance', 'rivalOffers', 'firstOffer', 'scored'] as const)
        set(DETAIL[name], counts[name]);
      set(DETAIL.takers, counts.firstTakes.size);
      set(DETAIL.firstTake, total([...counts.firstTakes.values()]));
    }
  }

  private countsOf(kind: string, round: number): KindCounts | undefined {
    if (!this.kinds.has(kind) && this.kinds.size < MOST_KINDS) this.kinds.set(kind, new KindCounts(round));
    return this.kinds.get(kind);
  }
}
