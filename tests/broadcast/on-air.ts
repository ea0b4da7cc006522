import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { openBroadcast } from '../../src/live/broadcast/broadcast.js';
import { folderWith } from '../harness/command.js';

/** Everyone picks a number at once, for three rounds, and the highest sum wins. Its bot picks 1. */
export const picks = {
  name: 'picks',
  players: { min: 2, max: 4, default: 2 },
  rules: { rounds: 3 },
  setup: ({ players }) => ({ round: 0, sums: new Array(players).fill(0) }),
  turn: ({ sums }) => [...sums.keys()],
  actions: () => [1, 2, 3],
  actionText: (action) => `pick ${action}`,
  apply(state, action, { seat }) {
    state.sums[seat] += action;
  },
  resolve(state) {
    state.round++;
  },
  outcome: ({ round, sums }, { rules }) =>
    round < rules.rounds ? undefined : { winners: [sums.indexOf(Math.max(...sums))] },
  scores: ({ sums }) => sums,
  agents: { timid: (_view, actions) => actions[0] },
  matchups: ['timid'],
};

export function manualClock() {
  let now = 0;
  const timers = new Set<{ at: number; run(): void }>();
  return {
    now: () => now,
    after(ms, run) {
      const timer = { at: now + ms, run };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    advance(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!next) break;
        timers.delete(next);
        now = next.at;
        next.run();
      }
      now = end;
    },
  };
}

/** The game being played, or the last one, as the folder has it. */
export function savedReplay(folder: string) {
  const [last] = readdirSync(folder)
    .filter((name) => /^game-.*json$/.test(name))
    .sort()
    .slice(-1);
  const path = join(folder, last);
  return { path, ...JSON.parse(readFileSync(path, 'utf8')) };
}

/** A real broadcast on a clock that moves only when told, with a chat of its own that is heard at once. */
export async function onAir(game, { sources = [], lagMs = 0, clock = manualClock(), ...options } = {}) {
  const logged: string[] = [];
  const chat = {
    name: 'test',
    lagMs,
    posts: [],
    post: ({ to, text }) => chat.posts.push([...to.map((name) => `@${name}`), text].join(' ')),
    tell: (_event) => {},
    listen: async (tell) => void Object.assign(chat, { tell }),
  };
  const broadcast = await openBroadcast(game, {
    port: 0,
    folder: options.folder ?? folderWith(),
    window: 10,
    clock,
    sources: [chat, ...sources],
    log: (text) => logged.push(text),
    ...options,
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= broadcast.close());
  onTestFinished(close);
  const { show } = broadcast;
  const next = () => clock.advance(show.countdown.leftMs);
  return {
    ...broadcast,
    close,
    clock,
    logged,
    posts: chat.posts,
    next,
    tell: (event) => chat.tell(event),
    say(person, text, more = {}) {
      const id = randomUUID();
      chat.tell({ kind: 'message', id, person, name: person, text, ...more });
      return id;
    },
    /** Lets time pass until this act begins, afresh if it is on now. */
    runTo(act) {
      for (let steps = 0; steps === 0 || show.act !== act; steps++) {
        if (steps > 5_000) throw new Error(`The show never came to ${act}.`);
        next();
      }
    },
    actions: (round) =>
      savedReplay(broadcast.folder)
        .turns.filter((turn) => turn.round === round)
        .map(({ action }) => action),
  };
}

/** A show whose first game has begun, with these people. */
export async function started(people, options = {}, game = picks) {
  const air = await onAir(game, options);
  for (const person of people) air.say(person, '!join');
  air.next();
  return air;
}

/** A page's socket, and all that it has been sent. */
export function watch(url: string, query = 'role=overlay') {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket?${query}`);
  const page = {
    socket,
    received: [],
    view: undefined,
    roundFrames: undefined,
    host: undefined,
    closedWith: undefined,
  };
  socket.on('error', () => {});
  socket.on('close', (code) => Object.assign(page, { closedWith: code }));
  socket.on('message', (frame) => {
    page.received.push(String(frame));
    Object.assign(page, JSON.parse(String(frame)));
  });
  onTestFinished(() => socket.terminate());
  return Object.assign(page, { send: (message) => socket.send(JSON.stringify(message)) });
}
