import { GameError } from './errors.js';

/** The only source of chance in a game. */
export interface Random {
  /** A whole number from 0 to n - 1. */
  int(n: number): number;
  /** A whole number from 1 to `sides`. */
  roll(sides: number): number;
  /** A number from 0 up to, but not including, 1. */
  float(): number;
  pick<T>(list: readonly T[]): T;
  /** Shuffles in place, and returns the list. */
  shuffle<L extends { length: number; [index: number]: unknown }>(list: L): L;
  /** An independent stream that lasts for the game. Its values depend on the seed and the name alone. */
  stream(name: string | number): Random;
}

const TWO_TO_32 = 4294967296;
const GOLDEN_RATIO = 0x9e3779b9 | 0;

/** Keeps apart the streams that share a seed. Seat `s` has `AGENT_SALT + s`. */
export const GAME_SALT = 1;
export const CLOCK_SALT = 2;
export const STUDY_SALT = 3;
const AGENT_SALT = 1024;

/** MurmurHash3's finaliser: a bijection on 32 bits in which every input bit reaches every output bit. */
export function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** Adds a number to a running hash. Cheaper than `mix`, and enough where the hash is mixed at the end. */
export function fold(hash: number, value: number): number {
  return Math.imul((((hash << 5) | (hash >>> 27)) ^ value) + 1, GOLDEN_RATIO);
}

/** The 53-bit seed numbered `index` under `seed`. Neighbouring seeds give unrelated series. */
export function deriveSeed(seed: number, index: number): number {
  const high = mix(mix((seed / TWO_TO_32) | 0) + mix((seed | 0) ^ GOLDEN_RATIO));
  const low = mix(mix(index + high) ^ (seed | 0));
  return (mix(high ^ low) >>> 11) * TWO_TO_32 + (low >>> 0);
}

export function deriveNamedSeed(seed: number, name: string): number {
  let derived = seed;
  for (let at = 0; at < name.length; at++) derived = deriveSeed(derived, name.charCodeAt(at));
  return derived;
}

/** A stream as JSON, for a game in another process to draw from. Words are unsigned. */
export interface SavedStream {
  /** Its high and low 32 bits. */
  seed: [number, number];
  salt: number;
  words: number[];
  /** The words of each named stream that is in use. Null where every name means this same stream. */
  named: Record<string, number[]> | null;
  draws: number;
  digest: number;
}

/** xoshiro128** (Blackman and Vigna). Every value that a stream gives is part of the replay format. */
export class Stream implements Random {
  /** Counts the values drawn, here and in named streams, so that search can tell when chance took part. */
  draws = 0;
  /** A hash of those values, which tells games apart by their chance. */
  digest = 0;
  private a = 0;
  private b = 0;
  private c = 0;
  private d = 0;
  private seed = 0;
  private root: Stream = this;
  private named: Map<string | number, Stream> | undefined = undefined;

  constructor(
    seed: number,
    private readonly salt: number,
  ) {
    this.reseed(seed);
  }

  reseed(seed: number): void {
    const low = seed | 0;
    const high = mix(((seed / TWO_TO_32) | 0) + Math.imul(this.salt, GOLDEN_RATIO));
    this.seed = seed;
    this.a = mix(low ^ high);
    this.b = mix(this.a + high + GOLDEN_RATIO);
    this.c = mix(this.b + low);
    this.d = mix(this.c ^ this.a) | 1;
    this.named = undefined;
    this.draws = 0;
    this.digest = 0;
  }

  int(n: number): number {
    if ((n & 0x7fff) !== n || n === 0) return this.largeInt(n);
    // The value that `largeInt` would give, without leaving 32 bits.
    const word = this.next();
    const value = (Math.imul(word >>> 16, n) + (Math.imul(word & 0xffff, n) >>> 16)) >>> 16;
    this.note(value);
    return value;
  }

  roll(sides: number): number {
    return this.int(sides) + 1;
  }

  float(): number {
    const word = this.next();
    this.note(word);
    return (word >>> 0) / TWO_TO_32;
  }

  pick<T>(list: readonly T[]): T {
    if (list.length === 0) throw new GameError('random.pick was given an empty array.');
    return list[this.int(list.length)];
  }

  shuffle<L extends { length: number; [index: number]: unknown }>(list: L): L {
    for (let last = list.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      const item = list[last];
      list[last] = list[other];
      list[other] = item;
    }
    return list;
  }

  stream(name: string | number): Random {
    this.named ??= new Map();
    const known = this.named.get(name);
    if (known) return known;
    const text = String(name);
    const stream = this.named.get(text) ?? new Stream(deriveNamedSeed(this.seed, `/${text}`), this.salt);
    stream.root = this.root;
    this.named.set(name, stream).set(text, stream);
    return stream;
  }

  save(): SavedStream {
    const { seed, salt, draws, digest } = this;
    const named = this.named ? Object.fromEntries(Array.from(this.named, ([name, { words }]) => [name, words])) : {};
    return {
      seed: [Math.floor(seed / TWO_TO_32), seed >>> 0],
      salt,
      words: this.words,
      named,
      draws,
      digest: digest >>> 0,
    };
  }

  /** Goes on from where the other process left it. */
  load({ words, named, draws, digest }: SavedStream): void {
    this.words = words;
    for (const name in named) (this.stream(name) as Stream).words = named[name];
    this.draws = draws;
    this.digest = digest | 0;
  }

  private get words(): number[] {
    return [this.a >>> 0, this.b >>> 0, this.c >>> 0, this.d >>> 0];
  }

  private set words([a, b, c, d]: number[]) {
    this.a = a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.d = d | 0;
  }

  private largeInt(n: number): number {
    if (!(n >= 1 && n <= TWO_TO_32) || Math.floor(n) !== n) {
      throw new GameError(`random.int and random.roll need a whole number from 1 to 2^32, but got ${n}.`);
    }
    const value = Math.floor(((this.next() >>> 0) / TWO_TO_32) * n);
    this.note(value);
    return value;
  }

  private next(): number {
    const { a, b } = this;
    const scaled = Math.imul(b, 5);
    const c = this.c ^ a;
    const d = this.d ^ b;
    this.a = a ^ d;
    this.b = b ^ c;
    this.c = c ^ (b << 9);
    this.d = (d << 11) | (d >>> 21);
    return Math.imul((scaled << 7) | (scaled >>> 25), 9);
  }

  private note(value: number): void {
    const { root } = this;
    root.draws = (root.draws + 1) | 0;
    root.digest = fold(root.digest, value);
  }
}

/** An agent's chance. Named streams are the agent's own too, so search never sees a coming die. */
export class AgentStream extends Stream {
  constructor(seed: number, seat: number) {
    super(seed, AGENT_SALT + seat);
  }

  override stream(): Random {
    return this;
  }

  override save(): SavedStream {
    return { ...super.save(), named: null };
  }
}
