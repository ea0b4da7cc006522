import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'playproof';
import { describe, expect, it } from 'vitest';
import { filesRead } from '../../src/input/files-read.js';
import { loadGame } from '../../src/input/load-game.js';
import { folderWith, playproof } from '../harness/command.js';
import { gameFile, walk } from '../harness/games.js';
import { scenarioOf } from '../harness/scenario.js';

const CARDS = 'id,count,cost\neel,2,1\ncod,0,4\nray,1,9';
const fileWith = (text) => join(folderWith({ 'cards.csv': text }), 'cards.csv');
const cardsOf = async (file, options = {}, more = {}) =>
  (await scenarioOf({ ...walk, tables: { cards: file }, ...more }, options)).rules.cards;
const idsOf = async (...args) => (await cardsOf(...args)).map(({ id }) => id).join();

/** The player wins by drawing an eel. */
const gameWith = (file) => `export default {
  name: 'fish', players: 1, rules: { hand: { size: 2 } }, tables: { cards: '${file}' },
  setup: () => ({ drawn: null }),
  turn: () => 0,
  actions: () => ['draw'],
  apply: (state, _action, { rules, random }) => { state.drawn = random.pick(rules.cards).id; },
  outcome: ({ drawn }) => (drawn === null ? undefined : { winners: drawn === 'eel' ? [0] : [] }),
};`;

describe('--set', () => {
  it.each([
    ['Name,cost\nEel,1\nSea Cod,2', 'cards.Sea Cod.cost=7'],
    ['Name,cost\nEel,1\nSea Cod,2', 'cards.sea_cod.cost=7'],
    ['Name,cost\nEel,1\nSea Cod,2', 'cards.1.cost=7'],
    ['ID,cost\neel,1\ncod,2', 'cards.cod.cost=7'],
    ['id,name,cost\n5,Eel,1\n6,St. Cod,2', 'cards.St. Cod.cost=7'],
    ['id,cost\n1.1,1\n1.10,2', 'cards.1.10.cost=7'],
  ])('reaches the second row of %j as %s', async (text, set) => {
    expect((await cardsOf(fileWith(text), { set })).map(({ cost }) => cost)).toEqual([1, 7]);
  });

  it('refuses a name that two rows have', async () => {
    const cards = cardsOf(fileWith('name,cost\nEel,1\nEel,2'), { set: 'cards.Eel.cost=7' });
    await expect(cards).rejects.toThrow('more than one row with the name "Eel"');
  });
});

describe('rows are repeated', () => {
  const repeated = (text = CARDS) => `${fileWith(text)}#repeat=count`;

  it('only if the game asks', async () => {
    expect(await idsOf(fileWith(CARDS))).toBe('eel,cod,ray');
    expect(await idsOf(repeated())).toBe('eel,eel,ray');
    await expect(cardsOf(fileWith(CARDS), { set: `cards=@${repeated()}` })).rejects.toThrow('only the game can ask');
  });

  it('after every change, so that each change sees a row once', async () => {
    const double = (rules) => ({ cards: rules.cards.map((card) => ({ ...card, count: card.count * 2 })) });
    const more = { rules: {}, modifiers: { double: { text: '', rules: double } } };
    expect(await idsOf(repeated(), { with: 'double', set: 'cards.cod.count=1' }, more)).toBe(
      'eel,eel,eel,eel,cod,ray,ray',
    );
    expect((await cardsOf(repeated(), { set: 'cards.eel.cost=5' })).map(({ cost }) => cost)).toEqual([5, 5, 9]);
    expect(await idsOf(repeated(), { set: `cards=@${fileWith('id,count,cost\nelk,3,1')}` })).toBe('elk,elk,elk');
  });

  it.each(['', '1.5', '-1'])('by no count such as "%s"', async (count) => {
    const cards = cardsOf(repeated(CARDS.replace('cod,0', `cod,${count}`)));
    await expect(cards).rejects.toThrow(/cards\.csv, row 3, column "count": .* Write a whole number/);
  });

  it("by no column that the game's rules drop", async () => {
    const rules = z.object({ cards: z.array(z.object({ id: z.string() })) });
    await expect(cardsOf(repeated(), {}, { rules })).rejects.toThrow('has no column "count"');
  });

  it('up to 50,000 rows and 20 MB', async () => {
    expect(await cardsOf(repeated('id,count\neel,50000'))).toHaveLength(50_000);
    await expect(cardsOf(repeated('id,count\neel,50001'))).rejects.toThrow('limit of 50,000 rows');
    // 20 copies of this row are 20 MB of JSON.
    const long = (extra) => repeated(`id,count\n${'e'.repeat(2 ** 20 - '{"id":"","count":20}'.length + extra)},20`);
    expect(await cardsOf(long(0))).toHaveLength(20);
    await expect(cardsOf(long(1))).rejects.toThrow('limit of 20 MB');
  });

  it('once in a replay, which can be played with another count', async () => {
    const folder = folderWith({ 'game.mjs': gameWith('cards.csv#repeat=count'), 'cards.csv': CARDS });
    await playproof('run game.mjs --agents random --games 1 --threads 1 --save-replays saved', folder);
    const [file] = readdirSync(join(folder, 'saved'), { recursive: true }).filter((name) => name.endsWith('.json'));
    const replay = ['replay', join('saved', file), '--game', 'game.mjs', '--json', '--set', 'cards.eel.count=3'];
    const { verified, other_rules } = JSON.parse((await playproof(replay, folder)).stdout);
    expect(verified).toBe(true);
    expect(other_rules.changes).not.toEqual([]);
  });
});

it('a file that is named with options is among the files that a run depends on', async () => {
  const [own, other] = [fileWith(CARDS), fileWith(CARDS)];
  const game = await loadGame({ ...walk, tables: { cards: `${own}#repeat=count` } });
  expect(await filesRead([game], { set: [`cards=@${other}#text=id`] })).toEqual([own, other]);
});

it('a table that a rules file names inside a rule is among the files that a run depends on', async () => {
  const folder = folderWith({ 'rules.yaml': 'shop:\n  cards: "@cards.csv"' });
  const [rules, cards] = ['rules.yaml', 'cards.csv'].map((name) => join(folder, name));
  expect(await filesRead([], { rules })).toEqual([rules, cards]);
});

it('a missing table is reported at the place that names it', async () => {
  const folder = folderWith({ 'rules.yaml': '# Cheaper\ncards: "@gone.csv"' });
  const [own, gone, rules] = [fileWith(CARDS), join(folder, 'gone.csv'), join(folder, 'rules.yaml')];
  await expect(cardsOf(gone)).rejects.toThrow(/^walk, its table "cards": .*gone\.csv does not exist/);
  await expect(cardsOf(own, { rules })).rejects.toThrow(`${rules}, line 2: ${gone} does not exist`);
  await expect(cardsOf(own, { set: `cards=@${gone}` })).rejects.toThrow(`--set cards: ${gone} does not exist`);
});

describe('playproof rules', () => {
  const text = 'Fish,,\nid,cost,note\n009,1,\x9b2J caf\xe9\n# 10,,\n11,3,';
  const folder = () => folderWith({ 'game.mjs': gameWith('cards.csv'), 'cards.csv': Buffer.from(text, 'latin1') });

  it('shows types, the file and what was skipped, and prints no control character', async () => {
    const here = folder();
    writeFileSync(join(here, 'cards.csv'), text);
    expect((await playproof('rules game.mjs --set hand.size=5', here)).stdout.split('\n')).toEqual([
      'The rules of fish. Strings are in quotes.',
      '',
      'rule       value',
      'hand.size  5',
      '',
      'cards: 2 rows, from cards.csv',
      'Rows skipped above the header: 1',
      'Rows skipped as comments: 4',
      'id     cost  note',
      '"009"     1  "\ufffd2J café"',
      '"11"      3  null',
      '',
    ]);
  });

  it('describes each rule and column that has a description, and lists the modifiers', async () => {
    const members = `rules: z.object({
        turns: z.int().default(6).describe('When it ends.'),
        cards: z.array(z.object({ cost: z.int().describe('In gold.') })).default([{ cost: 1 }]),
      }),
      modifiers: { long: { text: 'More turns.', rules: { turns: 8 } } }`;
    const here = folderWith({ 'game.ts': `import { z } from 'playproof';\n${gameFile(members)}` });
    expect((await playproof('rules game.ts --with long', here)).stdout).toMatch(
      /^turns +8 +When it ends\.$.*^ +cost: +In gold\.$.*^long \(in force\) +More turns\.$/ms,
    );
  });

  it('gives one rule as JSON, and keeps a notice out of it', async () => {
    const { stdout, stderr } = await playproof('rules game.mjs cards.009.cost --json', folder());
    expect(JSON.parse(stdout)).toMatchObject({ value: 1, tables: [{ key: 'cards', file: 'cards.csv', sheet: null }] });
    expect(stderr).toMatch(/^notice: cards\.csv: This file is not Unicode[^\n]*\n$/);
  });
});
