import type { Random } from '../../engine/random.js';
import { FEATURE_BYTES, FLOAT } from './layout.js';
import { Vocabulary } from './vocabulary.js';

const NEW_ROW_SIZE = 0.05;

/** What a writer needs of its network. */
interface Memory {
  readonly floats: Float32Array;
  readonly ints: Int32Array;
  readonly listLimit: number;
  listEnd: number;
  randomise(start: number, end: number, size: number, random: Random): void;
}

/** Writes features into the network's memory, one list after another. */
export class FeatureWriter {
  /** Only in training. */
  random: Random | undefined = undefined;
  readonly vocabulary: Vocabulary;

  constructor(
    private readonly network: Memory,
    readonly table: number,
    readonly width: number,
    rows: number,
  ) {
    this.vocabulary = new Vocabulary(rows);
  }

  get tableEnd(): number {
    return this.table + this.vocabulary.size * this.width * FLOAT;
  }

  add(key: number, value: number): void {
    const { network } = this;
    const at = network.listEnd;
    if (at >= network.listLimit) return;
    let row = this.vocabulary.find(key);
    if (row < 0) row = this.addRow(key);
    if (row < 0) return;
    network.ints[at >> 2] = row;
    network.floats[(at >> 2) + 1] = value;
    network.listEnd = at + FEATURE_BYTES;
  }

  private addRow(key: number): number {
    if (!this.random) return -1;
    const start = this.tableEnd;
    const row = this.vocabulary.add(key);
    this.network.randomise(start, this.tableEnd, NEW_ROW_SIZE, this.random);
    return row;
  }
}
