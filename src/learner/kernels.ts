import { readFileSync } from 'node:fs';

/** The functions of kernels.wat, which says what each does. */
export interface Kernels {
  sumRows(out: number, table: number, length: number, list: number, end: number): void;
  addToRows(vector: number, table: number, length: number, list: number, end: number): void;
  dotRows(out: number, vector: number, table: number, length: number, list: number, end: number): void;
  listPositive(vector: number, length: number, list: number, number: number): number;
  score(action: number, gate: number, length: number): number;
  scoreGradient(action: number, gate: number, length: number, into: number, slope: number): void;
  step(
    weights: number,
    stop: number,
    apart: number,
    rate: number,
    squareShare: number,
    floor: number,
    meanShare: number,
  ): void;
}

// Node's own types leave WebAssembly out.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Kernels };
};

const PAGE_BYTES = 65_536;
let compiled: object | undefined;

/** The kernels, with a memory of their own. Pages that are never touched cost nothing. */
export function openKernels(bytes: number): { kernels: Kernels; buffer: ArrayBuffer } {
  // The path holds from src/, from dist/ and from the command's bundle, which all lie two folders deep.
  compiled ??= new WebAssembly.Module(readFileSync(new URL('../../dist/learner/kernels.wasm', import.meta.url)));
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  return { kernels: new WebAssembly.Instance(compiled, { network: { memory } }).exports, buffer: memory.buffer };
}
