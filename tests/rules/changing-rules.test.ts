import { z } from 'playproof';
import { describe, expect, it, vi } from 'vitest';
import { folderWith } from '../harness/command.js';
import { walk } from '../harness/games.js';
import { scenarioOf } from '../harness/scenario.js';

const plain = {
  ...walk,
  rules: {
    target: 100,
    name: 'x',
    dice: { sides: 6, count: 1 },
    list: [1, 2],
    cards: [
      { id: 'eel', points: 3 },
      { id: 'cod', points: 1 },
    ],
  },
  modifiers: {
    sprint: { text: '', rules: { target: 50 } },
    marathon: { text: '', rules: { target: 200 } },
    d8: { text: '', rules: { dice: { sides: 8 } } },
    two_dice: { text: '', rules: { dice: { count: 2 } }, excludes: ['sprint'] },
    add_7: { text: '', rules: (rules) => ({ ...rules, list: [...rules.list, 7] }) },
    add_8: { text: '', rules: (rules) => ({ ...rules, list: [...rules.list, 8] }) },
    typo: { text: '', rules: { tagret: 1 } },
  },
};
const checked = {
  ...walk,
  rules: z.object({
    target: z.number().min(1).default(100),
    mode: z.enum(['fast', 'slow']).default('fast'),
    dice: z.object({ sides: z.int().default(6) }).prefault({}),
  }),
};
const rulesOf = async (options, game = plain) => (await scenarioOf(game, options)).rules;

describe('rules', () => {
  it('merge objects deeply and replace lists', async () => {
    expect(await rulesOf({ rules: { dice: { sides: 4 }, list: [9] } })).toMatchObject({
      dice: { sides: 4, count: 1 },
      list: [9],
    });
  });

  it('change by files, then modifiers, then settings', async () => {
    const rules = `${folderWith({ 'a.jsonc': '{ "$schema": "x", "Target": "1k", /* why */ "name": "file", }' })}/a.jsonc`;
    expect(await rulesOf({ rules })).toMatchObject({ target: 1000, name: 'file' });
    expect((await rulesOf({ rules, with: 'sprint' })).target).toBe(50);
    expect((await rulesOf({ set: 'target=7', rules, with: 'sprint' })).target).toBe(7);
  });

  it("are set by dotted keys, a row by its id and a list's item by its index", async () => {
    expect(await rulesOf({ set: ['dice.sides=12', 'cards.eel.points=6', 'list.1=5', 'name=007'] })).toEqual({
      target: 100,
      name: '007',
      dice: { sides: 12, count: 1 },
      list: [1, 5],
      cards: [
        { id: 'eel', points: 6 },
        { id: 'cod', points: 1 },
      ],
    });
  });

  it('take a table from a file, named in a setting or beside a rules file', async () => {
    const folder = folderWith({ 'in/cards.csv': 'ID;Points\nray;$5\n', 'in/rules.yaml': 'cards: "@cards.csv"' });
    for (const options of [{ set: `cards=@${folder}/in/cards.csv` }, { rules: `${folder}/in/rules.yaml` }]) {
      expect((await rulesOf(options)).cards).toEqual([{ id: 'ray', points: 5 }]);
    }
  });

  it('take a table that a rules file names in other letter case, or inside another rule', async () => {
    const game = { ...plain, rules: { ...plain.rules, shop: { open: true, cards: plain.rules.cards } } };
    const folder = folderWith({ 'c.csv': 'id,points\nray,5', 'r.yaml': 'Cards: "@c.csv"\nshop: { cards: "@c.csv" }' });
    const cards = [{ id: 'ray', points: 5 }];
    expect(await rulesOf({ rules: `${folder}/r.yaml` }, game)).toMatchObject({ cards, shop: { open: true, cards } });
  });

  it.each([
    [{ rules: z.object({ goal: z.int() }) }, /"goal" has no default\. Give it one/],
    [{ rules: { goal: z.int() } }, /"goal" is not JSON data.* put them all in z\.object/],
    [{ rules: z.object({}), tables: { cards: 'c.csv' } }, /the table "cards" is not in its rules\. Add cards:/],
    [{ rules: z.object({}).refine(() => JSON.parse('{')) }, /a check of its rules threw: SyntaxError/],
    [{ modifiers: { far: { text: '', rules: {}, exclude: [] } } }, /"far" has "exclude".*Did you mean "excludes"/],
  ])('refuse a game that declares them wrongly (%#)', async (members, message) => {
    await expect(rulesOf({ with: 'far' }, { ...walk, ...members })).rejects.toThrow(message);
  });

  it("are frozen, and leave the game's own defaults alone", async () => {
    const rules = await rulesOf({ set: 'dice.sides=2' });
    expect(() => rules.cards.pop()).toThrow();
    expect([plain.rules.dice.sides, Object.isFrozen(plain.rules.cards)]).toEqual([6, false]);
  });

  it.each([
    [plain, { set: 'tagret=5' }, /--set tagret: there is no rule "tagret". Did you mean "target"/],
    [plain, { set: 'dice.side=5' }, /no rule "dice.side". Did you mean "sides"/],
    [plain, { set: 'target=lots' }, /--set target: .*"lots"/],
    [plain, { set: 'cards=cards.csv' }, /"cards" from a file, write "@cards.csv"/],
    [plain, { set: 'target' }, /KEY=VALUE/],
    [plain, { set: 'target.x=1' }, /single value/],
    [plain, { set: 'cards.eal.points=1' }, /no row with the id "eal". Did you mean "eel"/],
    [plain, { set: '__proto__.x=1' }, /no rule "__proto__"/],
    [plain, { set: 'constructor=1' }, /no rule "constructor"/],
    [plain, { rules: { target: [1] } }, /"target" must be a number, but is \[1\]/],
    [plain, { rules: { target: Number.POSITIVE_INFINITY } }, /"target" is not JSON data/],
    [plain, { with: 'typo' }, /the modifier "typo": there is no rule "tagret"/],
    [plain, { players: 9 }, /1 to 6 players, but --players is 9/],
    [checked, { rules: { dice: { sidez: 1 } } }, /no rule "dice.sidez". Did you mean "sides"/],
    [checked, { set: 'target=0' }, /--set target: the rule "target" is not valid/],
    [checked, { set: 'mode=fats' }, /"fast"/],
  ])('refuse a bad change, by name (%#)', async (game, options, message) => {
    await expect(rulesOf(options, game)).rejects.toThrow(message);
  });

  it('name the file and line of a bad change', async () => {
    const rules = `${folderWith({ 'r.yaml': 'mode: slow\n\ntarget: -4\n' })}/r.yaml`;
    await expect(rulesOf({ rules }, checked)).rejects.toThrow(/r\.yaml, line 3: the rule "target"/);
  });
});

describe('modifiers', () => {
  it('stack, and functions run in the order given', async () => {
    expect(await rulesOf({ with: ['add_8', 'd8', 'two_dice', 'add_7'] })).toMatchObject({
      dice: { sides: 8, count: 2 },
      list: [1, 2, 8, 7],
    });
  });

  it.each([
    [['sprint', 'marathon'], /both set the rule "target"/],
    [['sprint', 'two_dice'], /exclude each other/],
    [['two_dice', 'sprint'], /exclude each other/],
    [['add_7', 'add_7'], /given twice/],
    [['sprnt'], /Unknown modifier "sprnt". Did you mean "sprint"/],
  ])('refuse %j', async (ids, message) => {
    await expect(rulesOf({ with: ids })).rejects.toThrow(message);
  });

  describe('beside a large table', () => {
    const cards = Array.from({ length: 4000 }, (_none, id) => ({ id, points: 1 }));
    const changedBy = (change) =>
      rulesOf({ with: 'own' }, { ...walk, rules: { cards }, modifiers: { own: { text: '', rules: change } } });

    it('run once if they throw', async () => {
      const change = vi.fn((rules) => rules.deck.length);
      await expect(changedBy(change)).rejects.toThrow('the modifier "own" threw: TypeError');
      expect(change).toHaveBeenCalledOnce();
    });

    it.each([
      ['assigning', (card) => Object.assign(card, { points: 9 })],
      ['defining', (card) => Object.defineProperty(card, 'points', { value: 9 })],
    ])('may write to it by %s', async (_how, write) => {
      const rules = await changedBy((given) => {
        write(given.cards[0]);
        return given;
      });
      expect(rules.cards[0].points).toBe(9);
    });
  });

  it('can come from a table', async () => {
    const modifiers = ({ cards }) =>
      Object.fromEntries(
        cards.map(({ id }) => [
          `no_${id}`,
          { text: '', rules: (rules) => ({ ...rules, cards: rules.cards.filter((card) => card.id !== id) }) },
        ]),
      );
    expect((await rulesOf({ with: 'no_eel' }, { ...plain, modifiers })).cards).toEqual([{ id: 'cod', points: 1 }]);
  });
});
