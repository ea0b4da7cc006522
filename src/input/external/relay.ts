// The thread that owns a game's process and its sockets, so that the thread which plays can block on each reply.

import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { type MessagePort, workerData } from 'node:worker_threads';
import { counted } from '../../analysis/figures.js';
import { messageOf } from '../../engine/errors.js';
import { isFields, tryParseJson } from '../../engine/plain-data.js';
import { gameConsole } from '../game-console.js';
import { notReturning } from '../game-limits.js';
import { onMessages, writeMessage } from './framing.js';
import { FAILURE, failureText, PROTOCOL } from './protocol.js';

export interface Launch {
  command: readonly string[];
  folder: string;
  env: Record<string, string>;
  /** How to get a game's side of the protocol that fits this Playproof. */
  upgrade: string;
}

export interface RelayData extends Launch {
  port: MessagePort;
  /** Set to 1 when an answer has been posted. */
  signal: Int32Array;
  timeoutSeconds: number;
}

/** A reply's JSON, or why there will be no more. */
export type RelayAnswer = string | { lost: string };

const LEAST_SECONDS_TO_START = 30;
const PATIENCE_MS = 2000;
const FIRST_LINES_SHOWN = 20;
const LAST_LINES_SHOWN = 8;

const { command, folder, env, upgrade, port, signal, timeoutSeconds }: RelayData = workerData;
const token = randomUUID();
const sockets: { game?: Socket; watch?: Socket } = {};
const lastLines: string[] = [];
let unsent: string | undefined;
let deadline: NodeJS.Timeout | undefined;
let onWatchReply = (_text: string): void => {};
let hasLoaded = false;
let isLost = false;
/** Kept for the next request, since each has just one answer. */
let lostWhileIdle: string | undefined;

function answer(message: RelayAnswer): void {
  clearTimeout(deadline);
  deadline = undefined;
  port.postMessage(message);
  Atomics.store(signal, 0, 1);
  Atomics.notify(signal, 0);
}

function hearReply(text: string): void {
  hasLoaded = true;
  if (deadline) answer(text);
  else lose('The game sent a message that was not asked for. It must send one reply to each request.');
}

/** With all that it has started, since a command may be a script that runs the game. Returns whether it was running. */
function killGame(): boolean {
  const { pid, exitCode, signalCode } = child;
  if (pid === undefined) return false;
  try {
    if (process.platform !== 'win32') process.kill(-pid, 'SIGKILL');
    else if (exitCode === null) spawnSync('taskkill', ['/F', '/T', '/PID', String(pid)], { windowsHide: true });
  } catch {
    // They have all ended.
  }
  return exitCode === null && signalCode === null;
}

function lose(why: string): void {
  if (isLost) return;
  isLost = true;
  killGame();
  if (deadline) answer({ lost: why });
  else lostWhileIdle = why;
}

function greet(socket: Socket, text: string): void {
  const hello = tryParseJson(text);
  if (!isFields(hello)) loseToMalformed();
  // Any program on this machine can connect.
  else if (hello.token !== token) socket.destroy();
  else if (hello.protocol !== PROTOCOL)
    lose(
      `The game speaks version ${hello.protocol} of the protocol, and this Playproof speaks ${PROTOCOL}. ${upgrade}`,
    );
  else if (hello.role === 'watch') sockets.watch = socket;
  else {
    sockets.game = socket;
    // A process that ends says more, so it gets a moment to.
    socket.on('close', () => void sleep(PATIENCE_MS).then(() => lose(withOutput('The game closed its connection.'))));
    if (unsent !== undefined) send(unsent);
  }
}

function loseToMalformed(): void {
  lose('The game sent a malformed message. Each is a JSON object, after its length as 4 bytes, the lowest first.');
}

function send(text: string): void {
  if (lostWhileIdle) {
    answer({ lost: lostWhileIdle });
    return;
  }
  clearTimeout(deadline);
  unsent = sockets.game ? undefined : text;
  const seconds = Math.max(timeoutSeconds, hasLoaded ? 0 : LEAST_SECONDS_TO_START);
  deadline = setTimeout(() => void giveUp(seconds), seconds * 1000);
  if (sockets.game) writeMessage(sockets.game, text);
}

async function giveUp(seconds: number): Promise<void> {
  if (!sockets.game)
    return lose(withOutput(`${command[0]} did not connect to Playproof in ${counted(seconds, 'second')}.`));
  const asked = new Promise<string>((resolve) => {
    onWatchReply = resolve;
    if (sockets.watch) writeMessage(sockets.watch, '{"do":"where"}');
  });
  const where = FAILURE.safeParse(tryParseJson(await Promise.race([asked, sleep(PATIENCE_MS, '')]))).data;
  const { cause: stuck, fix } = notReturning(seconds);
  const told = where ? failureText({ ...where, message: `${stuck} ${where.message}`.trim() }) : stuck;
  lose(`${told}\n${fix}`);
}

function plain(line: string): string {
  return stripVTControlCharacters(line)
    .slice(0, 200)
    .replace(/\p{Cc}/gu, ' ');
}

function withOutput(cause: string): string {
  return [lastLines.length > 0 ? `${cause} Its last errors were:` : cause, ...lastLines].join('\n    ');
}

const server = createServer({ noDelay: true }, (socket) => {
  socket.on('error', () => {});
  const hear = (text: string): void => {
    if (socket === sockets.game) hearReply(text);
    else if (socket === sockets.watch) onWatchReply(text);
    else greet(socket, text);
  };
  onMessages(socket, hear, () => (sockets.game && socket !== sockets.game ? socket.destroy() : loseToMalformed()));
});
await once(server.listen(0, '127.0.0.1'), 'listening');

const child = spawn(command[0], command.slice(1), {
  cwd: folder,
  env: {
    ...process.env,
    ...env,
    PLAYPROOF_PORT: String((server.address() as AddressInfo).port),
    PLAYPROOF_TOKEN: token,
  },
  stdio: ['ignore', 'pipe', 'pipe'],
  // Ctrl-C must reach only Playproof, which then finishes its games. On Windows this would open a console.
  detached: process.platform !== 'win32',
  windowsHide: true,
});
const { log } = gameConsole();
let printed = 0;
createInterface(child.stdout).on('line', (line) => {
  if (++printed <= FIRST_LINES_SHOWN) log(plain(line));
  else if (printed === FIRST_LINES_SHOWN + 1) log('(The game goes on printing. The rest is not shown.)');
});
createInterface(child.stderr).on('line', (line) => {
  if (line.trim() && lastLines.push(plain(line).trim()) > LAST_LINES_SHOWN) lastLines.shift();
});
child.on('error', (error) => lose(`Cannot start ${command[0]} (${messageOf(error)}).`));
child.on('close', (status, killer) =>
  lose(withOutput(`The game's process ${killer ? `was ended by ${killer}` : `ended with status ${status}`}.`)),
);
port.on('message', send);
port.on('close', () => {
  child.once('exit', () => process.exit());
  if (isLost || !killGame()) process.exit();
});
