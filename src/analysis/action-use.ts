import type { Game } from '../engine/game.js';
import type { Choice } from '../engine/match.js';
import { actionKind } from '../engine/wording.js';
import type { ColumnWriter, SparseColumn } from './column-set.js';
import { COLUMN } from './columns.js';

/** A turn with more actions than this is not counted, since counting them would cost far more than the turn. */
export const MOST_ACTIONS_COUNTED = 1000;

interface KindUse {
  offered: SparseColumn;
  taken: SparseColumn;
  byChance: SparseColumn;
  /** The actions of this kind in the turn being counted. */
  now: number;
}

/** Counts how often each kind of action is taken, in the turns where another kind could have been. */
export class ActionUse {
  private readonly byKind = new Map<string, KindUse>();
  private readonly byAction = new Map<unknown, KindUse>();

  constructor(
    private readonly game: Game,
    private readonly writer: ColumnWriter,
  ) {}

  note({ actions, chosen, timedOut }: Choice): void {
    if (actions.length < 2 || actions.length > MOST_ACTIONS_COUNTED || timedOut) return;
    const { writer } = this;
    const uses = actions.map((action) => this.useOf(action));
    for (const use of uses) use.now++;
    const hasChoice = uses[0].now < uses.length;
    for (const use of uses) {
      if (use.now > 0 && hasChoice) {
        writer.add(use.offered, 1);
        writer.add(use.taken, use === uses[chosen] ? 1 : 0);
        writer.add(use.byChance, use.now / uses.length);
      }
      use.now = 0;
    }
  }

  private useOf(action: unknown): KindUse {
    const known = this.byAction.get(action);
    if (known) return known;
    const { writer } = this;
    const kind = String(actionKind(this.game, action));
    const use = this.byKind.get(kind) ?? {
      offered: writer.sparseColumn(COLUMN.offered(kind)),
      taken: writer.sparseColumn(COLUMN.taken(kind)),
      byChance: writer.sparseColumn(COLUMN.byChance(kind)),
      now: 0,
    };
    this.byKind.set(kind, use);
    if (typeof action !== 'object') this.byAction.set(action, use);
    return use;
  }
}
