import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { folderWith, ROOT, startPlayproof } from '../harness/command.js';

export const FIXTURES = join(ROOT, 'tests/fixtures/studio');
const PATIENCE = { timeout: 60_000, interval: 20 };

export const person = (name = '') => ({ agent: null, name });
export const agent = (name: string) => ({ agent: name, name: '' });

/** Starts the real command, in a folder of its own that holds the fixtures. */
export async function startStudio(args: string, files = {}) {
  const fixtures = readdirSync(FIXTURES).map((name) => [name, readFileSync(join(FIXTURES, name))]);
  const folder = folderWith({ ...Object.fromEntries(fixtures), ...files });
  const { child, printed, finished } = startPlayproof(['studio', ...args.split(' '), '--port', '0'], folder);
  onTestFinished(async () => {
    child.kill('SIGINT');
    expect(await finished).toMatchObject({ status: 0, stderr: '' });
  });
  await Promise.race([once(child.stdout, 'data'), finished]);
  const [url] = /http\S+(?=\/ )/.exec(printed.stdout) ?? expect.unreachable(printed.stderr);
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  /** As most editors do, by a rename. */
  const save = (name: string, text: string) => {
    writeFileSync(join(folder, 'draft'), text);
    renameSync(join(folder, 'draft'), join(folder, name));
  };
  return { url, folder, read, save };
}

/** A socket such as the page opens. `heard` has all that it was sent. */
export async function connect(url: string) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket`);
  const heard: string[] = [];
  const answers = new Map();
  const state = Object.create(null);
  let requests = 0;
  socket.on('message', (data) => {
    heard.push(String(data));
    const message = JSON.parse(String(data));
    Object.assign(state, message.news);
    answers.get(message.id)?.(message);
  });
  await once(socket, 'message');

  async function ask(name: string, args = {}) {
    const id = ++requests;
    socket.send(JSON.stringify({ id, name, args }));
    const { result, fault } = await new Promise((resolve) => answers.set(id, resolve));
    if (fault !== undefined) throw new Error(fault);
    return result;
  }
  const until = (isSo: () => unknown) => vi.waitUntil(isSo, PATIENCE);
  async function stage(name: string) {
    await until(() => state.play?.stage === name);
    return state.play;
  }
  /** Answers the step that is showing, and waits for another. */
  async function answer(name: string, args = {}) {
    const { step } = state.play;
    await ask(name, { step, ...args });
    await until(() => state.play.step !== step);
  }
  const setupWith = (change = {}) => ({ ...state.code.outline.setup, ...change });
  const start = (change = {}) => ask('start', { setup: setupWith(change) });
  return { socket, heard, state, ask, until, stage, answer, setupWith, start };
}
