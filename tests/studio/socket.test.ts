import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playproof } from '../harness/command.js';
import { agent, connect, FIXTURES, person, startStudio } from './studio.js';

describe('over a socket', () => {
  test('a seat is sent no secret of another, and no seed, before the end', async () => {
    const { url, read, folder } = await startStudio('vault.ts');
    const { start, stage, answer, heard, ask, state } = await connect(url);
    await start({ seats: [person(), agent('random')] });
    await stage('choosing');
    await answer('choose', { index: 0 });
    await stage('choosing');
    expect(await ask('entries')).toEqual([]);
    expect(readdirSync(folder)).not.toContain('.playproof');
    await answer('choose', { index: 0 });
    const { seed } = JSON.parse(read(`.playproof/replays/${(await stage('over')).saved}`));
    expect(heard.join()).toMatch(/secret0-word.*secret0-left-heard/);
    expect(heard.join()).not.toMatch(new RegExp(`secret1|${seed}`));

    /** The seats whose secrets were sent since this was last asked. */
    const secretsSent = () => [...new Set(String(heard.splice(0)).match(/secret\d/g))];
    secretsSent();
    await start({ seats: [person('Ann'), person('Bo')] });
    await stage('covered');
    expect(secretsSent()).toEqual([]);
    for (const seat of [0, 1]) {
      await answer('handOver');
      await answer('choose', { index: 1 });
      expect([state.play.stage, secretsSent()]).toEqual(['passing', [`secret${seat}`]]);
      await answer('handOver');
      expect([state.play.stage, secretsSent()]).toEqual(['covered', []]);
      expect((await connect(url)).heard.join()).not.toMatch(/secret\d/);
    }
  });

  test('a wrong request gets a message, and the game goes on', async () => {
    const { url } = await startStudio('race.ts');
    const { start, stage, ask, answer, setupWith } = await connect(url);
    await expect(start({ seats: [person(), agent('walkr')] })).rejects.toThrow('Did you mean');
    await expect(start({ with: ['short', 'long'] })).rejects.toThrow('cannot be stacked');
    await start();
    const { step } = await stage('choosing');
    for (const text of ['', '{', 'null', '{"id":1,"name":"close"}', '{"id":1,"name":"constructor"}']) {
      const { socket } = await connect(url);
      socket.send(text);
      expect((await once(socket, 'close'))[0]).toBe(1003);
    }
    const wrong = [
      ['choose', { step, index: 'run' }, 'malformed'],
      ['choose', { step, index: 2 }, 'no action 2'],
      ['rendered', { id: '../../race.ts', seat: -1 }, 'There is no replay'],
      ['rate', { id: '../../race.ts', rating: { score: 5 } }, 'There is no replay'],
      ['rate', { id: 'any', rating: { score: 11 } }, 'malformed'],
      ['open', { name: 'notes.json', text: 'Dear diary' }, /^notes.json is not a replay/],
      ['preview', { setup: setupWith({ set: { gaits: '@vault.ts' } }) }, 'cannot start with @'],
      ['playtest', { setup: setupWith({ set: { gaits: '@vault.ts' } }) }, 'cannot start with @'],
    ] as const;
    for (const [name, args, message] of wrong) await expect(ask(name, args)).rejects.toThrow(message);
    await answer('choose', { index: 1 });
    await stage('choosing');
    await ask('choose', { step, index: 0 });
    await answer('choose', { index: 1 });
    const { log } = await stage('choosing');
    expect(log[3].action, 'a late click is dropped').toBe('Player 1: run');
  });

  test('the server keeps the clock, which starts when the page is ready', async () => {
    const { url, read } = await startStudio('race.ts --set clock=0.05 --set target=1');
    const { start, stage, ask, heard } = await connect(url);
    await start();
    const { step } = await stage('choosing');
    expect(heard.join(), 'the countdown waits').toContain('"clock":{"seconds":0.05}');
    await ask('ready', { step });
    const { saved } = await stage('over');
    expect(JSON.parse(read(`.playproof/replays/${saved}`)).turns).toMatchObject([{ seat: 0, timed_out: true }]);
  });

  test('a game that never returns is stopped, and goes on once it is fixed', async () => {
    const endless = 'export function stride(steps: number) {\n  while (steps === 2);\n  return steps;\n}\n';
    const { url, save, folder } = await startStudio('race.ts --timeout 1', { 'stride.ts': endless });
    const { start, stage, answer, state, until } = await connect(url);
    await start();
    for (const index of [0, 1]) {
      await stage('choosing');
      await answer('choose', { index });
    }
    expect((await stage('broken')).fault).toMatch(/did not return from a call for 1 second.*stride\.ts:/s);

    save('stride.ts', "export { stride } from './parts/stride.ts';");
    await until(() => state.code.fault?.includes('there is no file "./parts/stride.ts"'));
    mkdirSync(join(folder, 'parts'));
    writeFileSync(join(folder, 'parts/stride.ts'), 'export const stride = (steps: number) => steps;');
    expect((await stage('choosing')).turns).toBe(2);
  });

  test('a saved rules file reaches the game in progress, whose choices are kept while they fit', async () => {
    const { url, save } = await startStudio('race.ts --rules rules.yaml', { 'rules.yaml': 'target: 9' });
    const { start, stage, answer } = await connect(url);
    await start();
    await stage('choosing');
    await answer('choose', { index: 1 });
    await stage('choosing');
    save('rules.yaml', 'target: 2');
    expect(await stage('over')).toMatchObject({ turns: 1, notice: expect.stringContaining('its last 1 turn') });
  });

  test('a rated file of format 1, from an earlier studio, plays by its address and keeps its ratings', async () => {
    const rated = readFileSync(join(FIXTURES, 'rated.json'));
    const { url, folder, read } = await startStudio('race.ts', { '.playproof/replays/old.json': rated });
    const { ask } = await connect(url);
    expect((await ask('rendered', { id: 'old.json', seat: -1 })).rounds).toHaveLength(2);
    const ratings = [{ score: 1, remark: 'Over at once.', by: 'Ann' }, { score: 0 }];
    expect(await ask('entries')).toMatchObject([{ turns: 1, ratings }]);

    const time = Date.UTC(2020, 1, 2);
    utimesSync(join(folder, '.playproof/replays/old.json'), new Date(time), new Date(time));
    await ask('rate', { id: 'old.json', rating: { score: 5 } });
    await ask('changeRating', { id: 'old.json', was: { score: 5 }, rating: { score: 6, by: 'Bo' } });
    expect(await ask('entries')).toMatchObject([{ time, ratings: [...ratings, { score: 6, by: 'Bo' }] }]);
    await expect(ask('changeRating', { id: 'old.json', was: { score: 5 } })).rejects.toThrow('already been changed');
    await ask('changeRating', { id: 'old.json', was: { score: 6, by: 'Bo' } });
    expect(read('.playproof/replays/old.json')).toBe(String(rated));
  });

  test('typed names stay in the replay, which replay and diff pass over', async () => {
    const { url, folder, read, save } = await startStudio('race.ts --set target=1');
    const { start, stage, answer, ask } = await connect(url);
    await start({ seats: [person('Ann'), agent('walker')] });
    await stage('choosing');
    await answer('choose', { index: 0 });
    const { saved } = await stage('over');
    expect((await ask('rendered', { id: saved, seat: -1 })).names).toEqual(['Ann', 'Player 2']);
    const file = `.playproof/replays/${saved}`;
    const { names, ...nameless } = JSON.parse(read(file));
    save('nameless.json', JSON.stringify(nameless));
    expect(names).toEqual(['Ann', '']);
    expect((await playproof(`replay ${file} --game race.ts --quiet`, folder)).stdout).toMatch(/^Verified/);
    expect(JSON.parse((await playproof(`diff ${file} nameless.json --json`, folder)).stdout).identical).toBe(true);
  });

  test("a game's fun score is the one that run gives it, and its ratings stay in a file that verifies", async () => {
    const { url, folder, read } = await startStudio('escalation');
    const run = 'run escalation --agents greedy,random --only 0 --threads 1 --save-replays kept --json';
    const { metrics } = JSON.parse((await playproof(run, folder)).stdout);
    const file = { name: 'game.json', text: read(`kept/${readdirSync(join(folder, 'kept'))[0]}`) };
    const { ask } = await connect(url);
    const id = await ask('open', file);
    const ratings = [{ score: 2, remark: 'Slow.', by: 'Ann' }, { score: 9 }];
    await Promise.all(ratings.map((rating) => ask('rate', { id, rating })));
    expect(await ask('open', file)).toBe(id);
    expect(await ask('entries')).toMatchObject([{ id, ratings, fun: expect.closeTo(metrics.fun.value, 2) }]);
    expect(readdirSync(join(folder, '.playproof/replays'))).toEqual([id]);
    expect(JSON.parse(read(`.playproof/replays/${id}`)).ratings).toEqual(ratings);
    expect((await playproof(`replay .playproof/replays/${id} --quiet`, folder)).stdout).toMatch(/^Verified/);
    const stranger = { ...file, text: file.text.replace('"escalation"', '"pig"') };
    await expect(ask('open', stranger)).rejects.toThrow('game.json is a replay of "pig"');
  });
});
