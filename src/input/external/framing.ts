// Each message is text in UTF-8, after its length in bytes.
import type { Socket } from 'node:net';

const LENGTH_BYTES = 4;
const MOST_MESSAGE_BYTES = 2 ** 28;

export function writeMessage(socket: Socket, text: string): void {
  const frame = Buffer.from(' '.repeat(LENGTH_BYTES) + text);
  frame.writeUInt32LE(frame.length - LENGTH_BYTES);
  socket.write(frame);
}

export function onMessages(socket: Socket, hear: (text: string) => void, onMalformed: () => void): void {
  let chunks: Buffer[] = [];
  let held = 0;
  // Chunks are joined only once this many bytes are held, so that a long message is not copied for each chunk.
  let needed = LENGTH_BYTES;
  socket.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    held += chunk.length;
    if (held < needed) return;
    let bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    for (needed = sizeOfFrame(bytes); needed <= bytes.length; needed = sizeOfFrame(bytes)) {
      hear(bytes.toString('utf8', LENGTH_BYTES, needed));
      bytes = bytes.subarray(needed);
    }
    chunks = bytes.length > 0 ? [bytes] : [];
    held = bytes.length;
    if (needed > MOST_MESSAGE_BYTES) onMalformed();
  });
}

/** The bytes that are needed to read on: those of the first frame, or of its length if that has not all come. */
function sizeOfFrame(bytes: Buffer): number {
  return LENGTH_BYTES + (bytes.length < LENGTH_BYTES ? 0 : bytes.readUInt32LE());
}
