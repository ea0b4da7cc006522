import { createHash } from 'node:crypto';

/** Data that many orders need, such as their rules. Threads share its memory; the queue and the store keep it once. */
export interface Attachment {
  /** Of the bytes. */
  hash: string;
  bytes: Uint8Array;
}

/** Stores keep these, so the function never changes. */
export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

export function attach(content: string | Uint8Array): Attachment {
  const source = Buffer.from(content);
  const bytes = new Uint8Array(new SharedArrayBuffer(source.length));
  bytes.set(source);
  return { hash: hashOf(source), bytes };
}

export function textOf({ bytes }: Attachment): string {
  return Buffer.from(bytes).toString();
}
