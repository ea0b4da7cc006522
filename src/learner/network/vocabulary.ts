import { mix } from '../../engine/random.js';

/** Gives each feature's key a row of weights, in the order first seen, until the rows run out. */
export class Vocabulary {
  /** By row. */
  readonly keys: Int32Array;
  size = 0;
  /** A hash table of pairs: a key, and its row plus 1. Several times as fast as a Map. */
  private readonly slots: Int32Array;

  /** `capacity` is a power of two. */
  constructor(capacity: number) {
    this.keys = new Int32Array(capacity);
    this.slots = new Int32Array(capacity * 4);
  }

  /** The key's row, or -1. */
  find(key: number): number {
    return this.slots[this.slotOf(key) + 1] - 1;
  }

  /** For a key that it does not have. Returns the new row, or -1 if there is no room. */
  add(key: number): number {
    if (this.size === this.keys.length) return -1;
    const slot = this.slotOf(key);
    this.keys[this.size++] = key;
    this.slots[slot] = key;
    this.slots[slot + 1] = this.size;
    return this.size - 1;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = mix(key) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== key) slot = (slot + 2) & mask;
    return slot;
  }
}
