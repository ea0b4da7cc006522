import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type ChatEvent, type ChatReply, type ChatSource, status } from './source.js';

export const LOCAL = 'local';

/** The chat page has no accounts, so a person is whoever gives that name. */
export function localId(name: string): string {
  return name.trim().toLowerCase();
}

/** The chat page's messages. */
export class LocalChat implements ChatSource {
  readonly name = LOCAL;
  readonly lagMs = 0;
  private tell: ((event: ChatEvent) => void) | undefined;

  async listen(tell: (event: ChatEvent) => void, signal: AbortSignal): Promise<void> {
    this.tell = tell;
    tell(status('connected', 'Reading the chat page.'));
    if (!signal.aborted) await once(signal, 'abort');
    this.tell = undefined;
  }

  send(name: string, text: string, onReply: (reply: ChatReply) => void): void {
    this.tell?.({ kind: 'message', id: randomUUID(), person: localId(name), name, text, onReply });
  }
}
