import { type Tile, tileAfter, tileAt } from './board.js';
import type { MoveEvent, SpinEvent } from './events.js';
import { payDividends, payPayday } from './income.js';
import { resolveLanding } from './resolver.js';
import { type Ctx, ownStream, type State } from './state.js';

/** The end of every action: spin, drive, collect the paydays passed, and land. */
export function spinAndDrive(state: State, action: string, ctx: Ctx): void {
  const { rules, seat, emit } = ctx;
  const player = state.players[seat];
  const value = ownStream('spins', ctx).roll(rules.spinner);
  state.spinsThisRound++;
  emit?.<SpinEvent>({ type: 'spin', seat, value });
  payDividends(state, value, ctx);

  const path = pathFrom(tileAt(player.tile, rules), action, value);
  const landing = path[path.length - 1];
  emit?.<MoveEvent>({ type: 'move', seat, from: player.tile, path: path.map(({ id }) => id) });
  player.tile = landing.id;
  for (const tile of path) if (tile.type === 'PAY_DAY' && tile !== landing) payPayday(state, 'passing a payday', ctx);
  resolveLanding(state, landing, ctx);
}

function pathFrom(start: Tile, action: string, steps: number): Tile[] {
  let tile = tileAfter(start, action);
  const path = [tile];
  while (path.length < steps && !tile.halts) {
    tile = tile.next[0];
    path.push(tile);
  }
  return path;
}
