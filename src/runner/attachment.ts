import { createHash } from 'node:crypto';

/** Data that many orders need, such as their rules. Each worker, the queue and the store get it once. */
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
  const bytes = new Uint8Array(Buffer.from(content));
  return { hash: hashOf(bytes), bytes };
}

export function textOf({ bytes }: Attachment): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}
