import type { Random } from '../../engine/random.js';
import { type Kernels, openKernels } from '../kernels.js';
import { FeatureWriter } from './feature-writer.js';
import {
  ACTION,
  ACTION_ROWS,
  ACTION_SUMS,
  ACTION_TABLE,
  ACTIVE_UNITS,
  APART,
  FEATURE_BYTES,
  FIRST,
  FIRST_SUM,
  FLOAT,
  LISTS,
  MEAN_FEATURES,
  MEAN_UNITS,
  OUTPUT,
  OUTPUT_SLOPES,
  OUTPUT_TABLE,
  OUTPUTS,
  SECOND,
  SECOND_SUM,
  SECOND_TABLE,
  TO_MEAN,
  UNIT_SLOPES,
  UNITS,
  VALUES,
  VIEW_ROWS,
  VIEW_TABLE,
} from './layout.js';

/** The layers' weights all take part in every decision, so they take smaller steps than those of the features. */
const LAYER_RATE = 0.12;
/** An input with a smaller mean than this is near enough to 0. */
const LEAST_MEAN = 0.02;

/** The weights, as they are stored. */
export interface Weights {
  viewKeys: Int32Array;
  actionKeys: Int32Array;
  floats: Float32Array;
}

/**
 * Two hidden layers over the features of a view. They give a value for each seat, and a gate and a shift that score
 * each action from the sum of its own features.
 */
export class Network {
  readonly viewFeatures: FeatureWriter = new FeatureWriter(this, VIEW_TABLE, FIRST, VIEW_ROWS);
  readonly actionFeatures: FeatureWriter = new FeatureWriter(this, ACTION_TABLE, ACTION, ACTION_ROWS);
  readonly floats: Float32Array;
  readonly ints: Int32Array;
  /** Lists of features are written from here on. A list is named by its first address and its end. */
  listEnd = LISTS;
  /** Features past this address are left out. */
  listLimit = LISTS;
  private readonly kernels: Kernels;
  private firstActiveEnd = 0;
  private activeEnd = 0;
  /** The sums of each row's inputs since the last step. */
  private readonly unitSums = new Float64Array(UNITS);
  private readonly featureSums = new Float64Array(VIEW_ROWS);

  constructor(listBytes: number) {
    const { kernels, buffer } = openKernels(LISTS + listBytes);
    this.kernels = kernels;
    this.floats = new Float32Array(buffer);
    this.ints = new Int32Array(buffer);
    this.floats[ACTIVE_UNITS / FLOAT + 1] = 1;
  }

  /** In all lists since they were cleared. */
  get listedFeatures(): number {
    return (this.listEnd - LISTS) / FEATURE_BYTES;
  }

  clearLists(): void {
    this.listEnd = LISTS;
  }

  /** From now on, a new feature gets a row of small random weights. Otherwise it is left out. */
  growWith(random: Random): void {
    this.viewFeatures.random = random;
    this.actionFeatures.random = random;
  }

  /** Starts a list of at most this many features, and returns its address. */
  beginList(most: number): number {
    this.listLimit = this.listEnd + most * FEATURE_BYTES;
    return this.listEnd;
  }

  /** Takes in the features of a view. `value` and `score` then hold for that view. */
  see(list: number, end: number, weights: 'latest' | 'mean' = 'latest'): void {
    const { kernels } = this;
    const offset = weights === 'mean' ? TO_MEAN : 0;
    kernels.sumRows(FIRST_SUM, VIEW_TABLE + offset, FIRST * FLOAT, list, end);
    this.firstActiveEnd = kernels.listPositive(FIRST_SUM, FIRST * FLOAT, ACTIVE_UNITS + FEATURE_BYTES, 1);
    kernels.sumRows(SECOND_SUM, SECOND_TABLE + offset, SECOND * FLOAT, ACTIVE_UNITS, this.firstActiveEnd);
    this.activeEnd = kernels.listPositive(SECOND_SUM, SECOND * FLOAT, this.firstActiveEnd, 1 + FIRST);
    kernels.sumRows(OUTPUTS, OUTPUT_TABLE + offset, OUTPUT * FLOAT, ACTIVE_UNITS, this.activeEnd);
  }

  /** For the seat this many places after the one whose view it is. */
  value(place: number): number {
    return this.floats[VALUES / FLOAT + place];
  }

  /** How much it likes the action with these features. Only training needs a `slot` for each action. */
  score(list: number, end: number, slot = 0): number {
    const sum = ACTION_SUMS + slot * ACTION * FLOAT;
    this.kernels.sumRows(sum, ACTION_TABLE, ACTION * FLOAT, list, end);
    return this.kernels.score(sum, OUTPUTS, ACTION * FLOAT);
  }

  /** `slope` is that of the loss against the score in this slot. */
  addScoreGradient(list: number, end: number, slot: number, slope: number): void {
    const sum = ACTION_SUMS + slot * ACTION * FLOAT;
    this.kernels.scoreGradient(sum, OUTPUTS, ACTION * FLOAT, OUTPUT_SLOPES, slope);
    this.kernels.addToRows(sum, ACTION_TABLE + APART, ACTION * FLOAT, list, end);
  }

  addValueGradient(place: number, slope: number): void {
    this.floats[OUTPUT_SLOPES / FLOAT + 2 * ACTION + place] = slope;
  }

  /** Carries the gradients of the scores and values back through the layers, for the view that was seen last. */
  addViewGradient(list: number, end: number): void {
    const { kernels, firstActiveEnd, activeEnd } = this;
    const secondSlopes = UNIT_SLOPES + (1 + FIRST) * FLOAT;
    kernels.addToRows(OUTPUT_SLOPES, OUTPUT_TABLE + APART, OUTPUT * FLOAT, ACTIVE_UNITS, activeEnd);
    kernels.dotRows(UNIT_SLOPES, OUTPUT_SLOPES, OUTPUT_TABLE, OUTPUT * FLOAT, ACTIVE_UNITS, activeEnd);
    kernels.addToRows(secondSlopes, SECOND_TABLE + APART, SECOND * FLOAT, ACTIVE_UNITS, firstActiveEnd);
    kernels.dotRows(UNIT_SLOPES, secondSlopes, SECOND_TABLE, SECOND * FLOAT, ACTIVE_UNITS, firstActiveEnd);
    kernels.addToRows(UNIT_SLOPES + FLOAT, VIEW_TABLE + APART, FIRST * FLOAT, list, end);
    this.floats.fill(0, OUTPUT_SLOPES / FLOAT, ACTIVE_UNITS / FLOAT);
    this.addUp(ACTIVE_UNITS, activeEnd, this.unitSums);
    this.addUp(list, end, this.featureSums);
  }

  private addUp(list: number, end: number, sums: Float64Array): void {
    const { ints, floats } = this;
    for (let at = list / FLOAT; at < end / FLOAT; at += 2) sums[ints[at]] += floats[at + 1];
  }

  /** Lists minus the mean input of each row from 1 up to `rows`, and returns the list's end. */
  private listMeans(list: number, sums: Float64Array, rows: number): number {
    let at = list / FLOAT;
    for (let row = 1; row < rows; row++) {
      if (Math.abs(sums[row]) < sums[0] * LEAST_MEAN) continue;
      this.ints[at++] = row;
      this.floats[at++] = -sums[row] / sums[0];
    }
    return at * FLOAT;
  }

  /**
   * Steps a table as if its inputs had a mean of 0, with row 0 as the bias. Otherwise all rows would move the sum the same
   * way at once, and only a tiny rate would be stable (LeCun and others, "Efficient BackProp", 1998).
   */
  private stepCentred(
    table: number,
    width: number,
    rows: number,
    means: number,
    sums: Float64Array,
    step: (start: number, end: number) => void,
  ): void {
    const { kernels, floats } = this;
    const length = width * FLOAT;
    const end = this.listMeans(means, sums, rows);
    kernels.addToRows(table + APART, table + APART, length, means, end);
    kernels.sumRows(ACTION_SUMS, table, length, means, end);
    step(table, table + rows * length);
    kernels.sumRows(ACTION_SUMS + length, table, length, means, end);
    for (let at = 0; at < length; at += FLOAT)
      floats[(table + at) / FLOAT] += floats[(ACTION_SUMS + length + at) / FLOAT] - floats[(ACTION_SUMS + at) / FLOAT];
  }

  /** Moves the weights against the gradient that has been added, and clears it. See `step` in kernels.wat. */
  step(rate: number, squareShare: number, floor: number, meanShare: number): void {
    const { kernels } = this;
    const at =
      (rate: number) =>
      (start: number, end: number): void =>
        kernels.step(start, end, APART, rate, squareShare, floor, meanShare);
    const dense = at(rate * LAYER_RATE);
    this.stepCentred(SECOND_TABLE, SECOND, 1 + FIRST, MEAN_UNITS, this.unitSums, dense);
    this.stepCentred(OUTPUT_TABLE, OUTPUT, UNITS, MEAN_UNITS, this.unitSums, dense);
    this.stepCentred(VIEW_TABLE, FIRST, this.viewFeatures.vocabulary.size, MEAN_FEATURES, this.featureSums, at(rate));
    at(rate)(ACTION_TABLE, this.actionFeatures.tableEnd);
    this.unitSums.fill(0);
    this.featureSums.fill(0);
  }

  /** How many weights are in use. */
  private get size(): number {
    return this.spans().reduce((floats, [start, end]) => floats + end - start, 0);
  }

  /** Gives the layers their first weights. Every value starts at 0, and every action about as likely. */
  initialise(random: Random): void {
    this.randomise(SECOND_TABLE, OUTPUT_TABLE, Math.sqrt(6 / FIRST), random);
    for (let unit = 0; unit < UNITS; unit++) {
      const row = OUTPUT_TABLE + unit * OUTPUT * FLOAT;
      this.randomise(row, row + 2 * ACTION * FLOAT, unit === 0 ? 0.3 : 0.05, random);
    }
  }

  randomise(start: number, end: number, size: number, random: Random): void {
    for (let at = start; at < end; at += FLOAT) {
      this.floats[at / FLOAT] = size * (2 * random.float() - 1);
      this.floats[(at + TO_MEAN) / FLOAT] = this.floats[at / FLOAT];
    }
  }

  load({ viewKeys, actionKeys, floats }: Weights): void {
    for (const key of viewKeys) this.viewFeatures.vocabulary.add(key);
    for (const key of actionKeys) this.actionFeatures.vocabulary.add(key);
    let read = 0;
    for (const [start, end] of this.spans()) {
      this.floats.set(floats.subarray(read, read + end - start), start);
      this.floats.copyWithin(start + TO_MEAN / FLOAT, start, end);
      read += end - start;
    }
  }

  /** The running mean of the weights, which plays better than those of any one step. */
  meanWeights(): Weights {
    const floats = new Float32Array(this.size);
    const mean = TO_MEAN / FLOAT;
    let written = 0;
    for (const [start, end] of this.spans()) {
      floats.set(this.floats.subarray(start + mean, end + mean), written);
      written += end - start;
    }
    const keysOf = ({ vocabulary }: FeatureWriter): Int32Array => vocabulary.keys.slice(0, vocabulary.size);
    return { viewKeys: keysOf(this.viewFeatures), actionKeys: keysOf(this.actionFeatures), floats };
  }

  /** In floats. */
  private spans(): [start: number, end: number][] {
    return [
      [SECOND_TABLE / FLOAT, this.viewFeatures.tableEnd / FLOAT],
      [ACTION_TABLE / FLOAT, this.actionFeatures.tableEnd / FLOAT],
    ];
  }
}
