import type { Scenario } from '../../engine/game.js';
import { fold } from '../../engine/random.js';
import type { Network } from '../network/network.js';
import { workOfView } from '../work.js';
import { ActionReader } from './action-reader.js';
import { Place } from './place.js';
import type { Shape, Shapes } from './shape.js';
import { PART } from './value-reader.js';
import { ViewReader } from './view-reader.js';
import { Words } from './words.js';

/** What lies past these limits is left unread. */
export const MOST_VIEW_VALUES = 20_000;
export const MOST_VIEW_FEATURES = 4096;
export const MOST_ACTION_FEATURES = 256;

/** Writes the features of a view, and then of its actions, into a network's memory. */
export class Encoder {
  private readonly view: ViewReader;
  private readonly action: ActionReader;
  private readonly viewPlace: Place;
  private readonly actionPlace: Place;
  private seat = 0;

  constructor(
    { rules, players }: Scenario,
    shapes: Shapes,
    private readonly network: Network,
  ) {
    const words = new Words(rules, players, shapes.seatNames);
    const unknown = new Place({}, words);
    this.viewPlace = new Place(shapes.view, words, unknown);
    this.actionPlace = new Place(shapes.action, words, unknown);
    this.view = new ViewReader(words, network.viewFeatures, players);
    this.view.mostValues = MOST_VIEW_VALUES;
    this.view.indexed = new Set(indexesIn(shapes.action));
    this.action = new ActionReader(words, network.actionFeatures, players, this.view, unknown);
  }

  /** The work of building and reading the last view. */
  get viewWork(): number {
    return workOfView(this.view.values, this.view.fields);
  }

  /** Returns the list's address. It ends at the network's `listEnd`. */
  writeView(view: unknown, seat: number): number {
    const list = this.network.beginList(MOST_VIEW_FEATURES);
    this.seat = seat;
    this.view.readView(view, this.viewPlace, seat);
    return list;
  }

  /** For one of the actions of the last view. */
  writeAction(actions: readonly unknown[], index: number): number {
    const { network } = this;
    const list = network.beginList(MOST_ACTION_FEATURES);
    // Amounts are often listed in order, and the least and the most are then worth knowing.
    if (index < 2 || index === actions.length - 1) network.actionFeatures.add(fold(PART.order, Math.min(index, 2)), 1);
    this.action.readAction(actions[index], this.actionPlace, this.seat);
    return list;
  }
}

function indexesIn({ indexes, item, fields = [] }: Shape): number[] {
  return [...(indexes ? [indexes] : []), ...(item ? indexesIn(item) : []), ...fields.flatMap(([, s]) => indexesIn(s))];
}
