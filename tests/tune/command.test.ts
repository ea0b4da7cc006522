import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tune } from '../../src/index.js';
import { loadSide } from '../../src/studies/new-study.js';
import { folderWith, playproof } from '../harness/command.js';
import { oneShot, stall } from './games.js';

const SHOP = {
  'shop.mjs': `export default {
    name: 'shop', players: 1, matchups: ['random'],
    rules: { tip: 0, fee: 0 }, tables: { wares: './wares.csv' },
    modifiers: { tips: { text: 'Tips.', rules: (rules) => ({ ...rules, tip: rules.tip + 30 }) } },
    setup: () => ({}), turn: () => 0, actions: () => ['sell'],
    apply(state, action, { rules, random }) { state.takings = random.pick(rules.wares).price + rules.tip - rules.fee; },
    outcome: (state) => ('takings' in state ? { winners: [0] } : undefined),
    metrics: ({ takings }) => ({ takings }),
  };`,
  'wares.csv': 'id,price\neel,10\nelk,20\n',
};

function tuneShop(folder, goal, ...more) {
  const words = 'tune shop.mjs --set fee=5 --vary wares.elk.price=20..60/10 --vary with:tips --games 600'.split(' ');
  return playproof([...words, '--goal', goal, ...more], folder);
}

test('the saved file alone gives the winner: a cell, a modifier and a setting; and threads change nothing', async () => {
  const folder = folderWith(SHOP);
  const one = await tuneShop(folder, 'takings > 46', '--json', '--threads', '1', '--save', 'out/tuned.json');
  const two = await tuneShop(folder, 'takings > 46', '--json', '--threads', '2', '--save', 'out/tuned.json');
  expect([one.status, two.status, two.stdout]).toEqual([0, 0, one.stdout]);
  const { rules, games, goals } = JSON.parse(one.stdout);
  expect(rules).toEqual({ tip: 30, fee: 5, wares: { elk: { price: expect.any(Number) } } });

  const again = await playproof(
    `compare shop.mjs --vs-rules out/tuned.json --games ${games} --json --threads 1`,
    folder,
  );
  expect(JSON.parse(again.stdout).metrics.takings.b).toEqual(goals[0].after);
  expect(readFileSync(join(folder, 'wares.csv'), 'utf8')).toBe(SHOP['wares.csv']);
});

test.each([
  ['takings > 5', 0, /already meet every goal. Change nothing/],
  ['takings > 500', 1, /No candidate was found.*\n(.*\n)*wares.elk.price +20 +60\nwith:tips +off +on\n(.*\n)*.*MISSED/],
  ['takings in 39.99..40.01', 3, /could not settle it(.*\n)*.*UNSETTLED/],
])('the goal %s exits with %i', async (goal, status, text) => {
  const folder = folderWith(SHOP);
  const ran = await tuneShop(folder, goal, '--threads', '1', '--csv', 'tuned.csv');
  expect(ran).toMatchObject({ status, stdout: expect.stringMatching(text) });
  expect(readFileSync(join(folder, 'tuned.csv'), 'utf8')).toMatch(
    /^kind,name,before,after,.*\nrule,wares.elk.price,20,/,
  );
});

const options = { vary: 'big=0..80/10', goal: 'payoff > 40', games: 200 };

test.each(['tuned.json', 'tuned.yaml'])(
  'tune replaces its own %s, until that is an input or is edited',
  async (name) => {
    const save = join(folderWith(), name);
    await tune(stall, { ...options, save });
    await tune(stall, { ...options, goal: 'payoff > 60', save });
    expect((await loadSide(stall, { rules: save })).rules.big).toBe(60);

    const link = save.replace('tuned', 'link');
    symlinkSync(save, link);
    await expect(tune(stall, { ...options, rules: link, save })).rejects.toThrow(/is read by this command/);
    const edited = readFileSync(save, 'utf8').replace(/(big"?: )60/, '$161');
    writeFileSync(save, edited);
    await expect(tune(stall, { ...options, save })).rejects.toThrow(/has been edited since/);
    expect(readFileSync(save, 'utf8')).toBe(edited);
  },
);

test.each(['mine.json', 'game.ts', 'cards.csv', 'mine.json/within.json'])(
  '--save %s is refused before any game is played',
  async (name) => {
    const files = { 'mine.json': '{ "big": 1 }', 'game.ts': '// mine', 'cards.csv': 'id\n1\n' };
    const folder = folderWith(files);
    const onProgress = () => expect.unreachable();
    await expect(tune(stall, { ...options, save: join(folder, name), onProgress })).rejects.toThrow(/^--save: /);
    for (const [file, text] of Object.entries(files)) expect(readFileSync(join(folder, file), 'utf8')).toBe(text);
  },
);

test('rules that no file can give are not saved as something else', async () => {
  const modifiers = { free: { text: '', rules: () => ({ fees: {} }) } };
  const game = oneShot({ fees: { toll: 5 } }, ({ fees }) => 10 - (fees.toll ?? 0), { modifiers });
  const save = join(folderWith(), 'tuned.json');
  await expect(tune(game, { vary: 'with:free', goal: 'max payoff', games: 100, save })).rejects.toThrow(
    /with:free true.*remove a rule/,
  );
});
