import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { ColumnSet } from '../analysis/column-set.js';
import type { Replay } from '../replay/replay.js';
import type { BatchResult } from './batch.js';

// A packed result is a CRC-32 of all that follows, the length of the header, the header as JSON, the columns that need
// bytes, the games' sparse columns and any replays, both as deflated JSON.
// Numbers are little-endian. Stores keep it, so it can only ever be added to.
const HEADER_AT = 8;
/** In a column of bytes, a row that has no figure. */
const BLANK_BYTE = 255;

const ARRAYS = { u8: Uint8Array, f32: Float32Array, f64: Float64Array };

/** The kind of array that holds a column, or the first value and the step of one that needs none. */
type Coding = keyof typeof ARRAYS | [first: number, step: number];

interface ColumnSetHeader {
  rows: number;
  columns: [name: string, coding: Coding][];
}

interface Header extends Pick<BatchResult, 'turns' | 'turnCost' | 'crash'> {
  games: ColumnSetHeader;
  /** The length of the sparse columns. Playproof 0.1.0 had none. */
  sparseBytes?: number;
  phases: ColumnSetHeader | undefined;
}

/** Loses nothing, and takes about a fifth of the room. Compressing would take longer than playing a quick game. */
export function packResult({ games, phases, turns, turnCost, crash, replays }: BatchResult): Buffer {
  const parts: Uint8Array[] = [];
  const packColumns = ({ rows, columns }: ColumnSet): ColumnSetHeader => ({
    rows,
    columns: Array.from(columns, ([name, values]) => {
      const coding = codingOf(values);
      if (typeof coding === 'string') parts.push(bytesOf(values, coding));
      return [name, coding];
    }),
  });
  const header: Header = { turns, turnCost, crash, games: packColumns(games), phases: phases && packColumns(phases) };
  if (games.sparse.size > 0) {
    const sparse = deflateRawSync(
      JSON.stringify(Array.from(games.sparse, ([name, { rows, values }]) => [name, rows, values])),
      { level: 3 },
    );
    header.sparseBytes = sparse.length;
    parts.push(sparse);
  }
  if (replays) parts.push(deflateRawSync(JSON.stringify(replays), { level: 1 }));
  const json = Buffer.from(JSON.stringify(header));
  const packed = Buffer.concat([Buffer.alloc(HEADER_AT), json, ...parts]);
  packed.writeUInt32LE(json.length, 4);
  packed.writeUInt32LE(crc32(packed.subarray(4)), 0);
  return packed;
}

/** Undefined if the bytes are not those that were packed. */
export function unpackResult(packed: Buffer): BatchResult | undefined {
  if (packed.length < HEADER_AT || packed.readUInt32LE(0) !== crc32(packed.subarray(4))) return undefined;
  let at = HEADER_AT + packed.readUInt32LE(4);
  const header: Header = JSON.parse(packed.toString('utf8', HEADER_AT, at));
  const unpackColumn = (coding: Coding, rows: number): Float64Array => {
    if (typeof coding !== 'string') return new Float64Array(rows).map((_zero, row) => coding[0] + row * coding[1]);
    const stored = new ARRAYS[coding](rows);
    at += packed.copy(new Uint8Array(stored.buffer), 0, at, at + stored.byteLength);
    const values = new Float64Array(stored);
    return coding === 'u8' ? values.map((value) => (value === BLANK_BYTE ? Number.NaN : value)) : values;
  };
  const unpackColumns = ({ rows, columns }: ColumnSetHeader): ColumnSet => ({
    rows,
    columns: new Map(columns.map(([name, coding]) => [name, unpackColumn(coding, rows)])),
    sparse: new Map(),
  });
  const dense = unpackColumns(header.games);
  const phases = header.phases && unpackColumns(header.phases);
  const inflate = <T>(from: number, to: number): T | undefined =>
    from < to ? JSON.parse(inflateRawSync(packed.subarray(from, to)).toString()) : undefined;
  const sparseEnd = at + (header.sparseBytes ?? 0);
  let sparse: ColumnSet['sparse'] | undefined;
  const games: ColumnSet = {
    ...dense,
    // Thousands of small arrays are cheap to free only if they are made just before they are tallied.
    get sparse() {
      const columns = (): [string, number[], number[]][] => inflate(at, sparseEnd) ?? [];
      sparse ??= new Map(columns().map(([name, rows, values]) => [name, { rows, values }]));
      return sparse;
    },
  };
  const replays = inflate<Replay[]>(sparseEnd, packed.length);
  return { games, phases, turns: header.turns, turnCost: header.turnCost, crash: header.crash, replays, packed };
}

function codingOf(values: Float64Array): Coding {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const first = values[0] + 0;
  const step = values.length > 1 ? values[1] - first + 0 : 0;
  let row = 0;
  while (row < values.length && Object.is(values[row], first + row * step)) row++;
  if (row === values.length && Number.isInteger(first) && Number.isInteger(step)) return [first, step];

  let kind: Coding = 'u8';
  for (row = 0; row < values.length; row++) {
    const value = values[row];
    if ((value !== BLANK_BYTE && Object.is(value, value & 255)) || Number.isNaN(value)) continue;
    if (value !== Math.fround(value)) return 'f64';
    kind = 'f32';
  }
  return kind;
}

function bytesOf(values: Float64Array, kind: keyof typeof ARRAYS): Uint8Array {
  if (kind !== 'u8') return new Uint8Array(new ARRAYS[kind](values).buffer);
  const bytes = new Uint8Array(values.length);
  for (let row = 0; row < values.length; row++) bytes[row] = Number.isNaN(values[row]) ? BLANK_BYTE : values[row];
  return bytes;
}
