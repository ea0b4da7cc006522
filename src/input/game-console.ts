import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';

const MOST_MESSAGES = 200;
const MUTED = `(The game has logged ${MOST_MESSAGES} messages in this worker. The rest are not shown.)\n`;

/**
 * The `console` that a game sees. It writes to standard error, so that `--json` stays whole; at once, so that a thread
 * which is stopped loses nothing; and not for ever, since search calls a game millions of times.
 */
export function gameConsole(): Console {
  let messages = 0;
  const standardError = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      try {
        if (++messages <= MOST_MESSAGES) writeSync(2, chunk);
        if (messages === MOST_MESSAGES) writeSync(2, MUTED);
      } catch {
        // A full or closed pipe loses a log line, which must not end a game.
      }
      done();
    },
  });
  const console = new Console(standardError);
  const log = console.log;
  console.log = (...data: unknown[]): void => (messages < MOST_MESSAGES ? log(...data) : undefined);
  return Object.assign(console, { Console });
}
