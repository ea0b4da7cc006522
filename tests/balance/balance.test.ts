import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { balance, defineGame, InputError, run } from 'playproof';
import { describe, expect, test } from 'vitest';
import { balanceText } from '../../src/report/balance-text.js';
import { rankedChoices } from '../../src/report/result-figures.js';
import { balanceSteps } from '../../src/report/result-words.js';
import { changeHalfway } from '../../src/studies/balance/changes.js';
import { folderWith, playproof, wordsOf } from '../harness/command.js';
import { gameFile } from '../harness/games.js';
import { lanes, market, openMarket, workshop } from './games.js';

const idsOf = ({ findings }) => findings.map(({ id }) => id);
const GREEDY = { agents: 'greedy', games: 400 };

describe('balance', () => {
  test('judges an action card by card, and finds nothing where every card is worth its cost', async () => {
    const result = await balance(openMarket, GREEDY);
    expect(Object.keys(result.choices).sort()).toEqual(
      [...market.rules.cards.map(({ id }) => `buy:${id}`), 'done'].sort(),
    );
    expect(idsOf(result)).toEqual([]);
  });

  test('tells why a card is unsure, and gives a command that settles it', async () => {
    const members = `actions: () => ['buy:a', 'buy:b'],
      apply(state, action, { random }) { state.turn++; state.luck += random.int(2) + Number(action === 'buy:a'); }`;
    const folder = folderWith({ 'game.ts': gameFile(members) });
    const { stdout } = await playproof('balance game.ts --agents random --games 30 --threads 1', folder);
    expect(stdout).toMatch(/^buy:a .* unsure$/m);
    expect(stdout).toContain('the range of "denied" must stay above -15.0.');
    expect(stdout.replace(/\s+/g, ' ')).toContain("the range of the first agent's wins stays above 35.0%");
    const [command] = /playproof run .* --games 1000$/m.exec(stdout);
    expect((await playproof(wordsOf(command), folder)).stdout).toMatch(/^random:never=buy%3A.,random +1,000 /m);
  });

  test('calls a card that is seldom taken and does little harm optional, and lists it', async () => {
    const result = await balance(openMarket, { ...GREEDY, set: { 'cards.bow.power': 2.9 } });
    expect(result.choices['buy:bow']).toMatchObject({ verdict: 'fair' });
    expect(balanceText(result)).toMatch(/^buy:bow .* optional$/m);
    expect(balanceSteps(result)).toContainEqual(
      expect.stringMatching(/never takes these.*: buy:bow\. They may be worth nothing/),
    );
  });

  test('names a card that is too cheap, and the change that it suggests clears the finding', async () => {
    const options = { agents: 'learner:work=3', games: 400, with: 'cheap_ogre' };
    const result = await balance(market, options);
    const found = result.findings.find(({ kind }) => kind === 'must_have');
    expect(found).toMatchObject({
      subject: 'buy:ogre',
      retest: { verdict: 'held' },
      suggestion: { key: 'cards.ogre.cost', before: 2 },
    });
    expect(rankedChoices(result)[0][0]).toBe('buy:ogre');
    expect(result.strategies[0].text).toMatch(/buy ogre/);
    expect(balanceText(result).split('\n').slice(2, 5).join('\n')).toMatch(
      /^What to do\n.*Change cards.ogre.cost from 2 to/s,
    );
    const { key, after } = found.suggestion;
    expect(idsOf(await balance(market, { ...options, set: { [key]: after } }))).toEqual([]);
  });

  test('puts a card that hurts at the bottom, and suggests making it stronger', async () => {
    let played = 0;
    const onProgress = ({ done, total }) => {
      if (done === total) played += total;
    };
    const result = await balance(openMarket, { ...GREEDY, with: 'feeble_bow', onProgress });
    expect(result.games).toBe(played);
    expect(idsOf(result)).toEqual(['useless_action:buy:bow']);
    expect(result.choices['buy:bow']).toMatchObject({ verdict: 'weak', take_rate: { value: 0 } });
    // Six points of power are a quarter of the wins.
    expect(result.choices['buy:bow'].forced.value).toBeCloseTo(-0.25, 1);
    expect(
      rankedChoices(result)
        .map(([kind]) => kind)
        .filter((kind) => kind !== 'done')
        .at(-1),
    ).toBe('buy:bow');
    expect(result.findings[0].suggestion).toMatchObject({ key: 'cards.bow.power', before: -3, after: 3 });
    expect(result.findings[0].advice).not.toContain('power=-1');
    expect(result.findings[0].text).toMatch(/not shown to be enough.*cards.bow.power=-1 \(-\d.*cards.bow.power=2 \(/);
    // A weak card is told once: by its finding or, if it has none, in a last step.
    expect(balanceSteps(result)).toEqual([result.findings[0].advice]);
    expect(balanceSteps({ ...result, findings: [] })).toEqual([
      expect.stringMatching(/never takes these.*: buy:bow\./),
    ]);
  });

  test('calls a weak card cured once it is chosen, where any card hurts if it is forced', async () => {
    const points = { dud: -5, ant: 1, bee: 2, cat: 3, dog: 4, elk: 5 };
    const deal = (cards, random) => random.shuffle(cards.map(({ id }) => id)).slice(0, 2);
    const draft = defineGame({
      name: 'draft',
      players: 2,
      rules: { cards: Object.entries(points).map(([id, points], at) => ({ id, copies: 1 + at, points })) },
      setup: ({ rules, random }) => ({ turn: 0, scores: [0, 0], offer: deal(rules.cards, random) }),
      turn: ({ turn }) => turn % 2,
      actions: ({ offer }) => offer,
      apply(state, card, { rules, random, seat }) {
        state.scores[seat] += rules.cards.find(({ id }) => id === card).points;
        state.offer = deal(rules.cards, random);
        state.turn++;
      },
      scores: ({ scores }) => scores,
      outcome: ({ turn, scores: [a, b] }) => (turn < 8 ? undefined : { winners: a === b ? [] : [Number(b > a)] }),
    });
    const found = (await balance(draft, GREEDY)).findings.find(({ id }) => id === 'useless_action:dud');
    // With 2 points it beats one rival of five, and ties with another.
    expect(found.suggestion).toMatchObject({ key: 'cards.dud.points', after: 2 });
    expect(found.suggestion.estimate.high).toBeLessThan(-0.025);
    expect(found.advice).toContain('it is then taken');
    expect(found.text).not.toContain('copies');
    await expect(balance(draft, { set: 'cards.dud.pts=1' })).rejects.toThrow('no rule "cards.dud.pts"');
  });

  test('tries the values that its first steps passed over', () => {
    const change = (after: number) => ({ key: 'cards.ogre.power', before: 9, after });
    const halfway = (cure: number, ...tried: number[]) =>
      changeHalfway(change(cure), [...tried, cure].map(change)).map(({ after }) => after);
    expect([halfway(3, 6), halfway(4, 6, 3), halfway(5, 6), halfway(15), halfway(10)]).toEqual([
      [4],
      [5],
      [],
      [12],
      [],
    ]);
  });

  test('names a pair that the player has missed, and that is worth far more together', async () => {
    const set = {
      'cards.smith.cost': 3,
      'cards.anvil.cost': 3,
      'cards.smith.power': 1,
      'cards.anvil.power': 1,
      'cards.pike.power': 3.1,
    };
    const combos = async (forge) =>
      idsOf(await balance(openMarket, { ...GREEDY, set: { ...set, forge } })).filter((id) => id.startsWith('combo'));
    expect(await combos(12)).toEqual(['combo:buy:anvil + buy:smith']);
    expect(await combos(0)).toEqual([]);
  });

  test('names a loop that makes a turn endless, with a change that ends it', async () => {
    const loopsOf = async (refund) => {
      const { findings } = await balance(workshop, {
        agents: 'random',
        games: 100,
        set: { 'tools.lathe.refund': refund },
      });
      return findings.filter(({ kind }) => kind === 'endless_turn');
    };
    expect(await loopsOf(2)).toMatchObject([
      { subject: 'use:lathe', suggestion: { key: 'tools.lathe.refund', before: 2, after: 1 } },
    ]);
    expect(await loopsOf(1)).toEqual([]);
  });

  test('counts a scarce card in a strategy if it is taken whenever it is offered', async () => {
    const shop = defineGame({
      name: 'shop',
      players: 2,
      rules: {
        cards: [
          { id: 'gem', points: 5 },
          { id: 'coin', points: 2 },
          { id: 'rock', points: 0 },
        ],
      },
      setup: ({ random }) => ({ turn: 0, scores: [0, 0], hasGem: random.int(5) === 0 }),
      turn: ({ turn }) => turn % 2,
      actions: ({ turn, hasGem }) => (hasGem && turn >= 2 ? ['gem', 'coin', 'rock'] : ['coin', 'rock']),
      apply(state, card, { rules, seat }) {
        state.scores[seat] += rules.cards.find(({ id }) => id === card).points;
        state.turn++;
      },
      scores: ({ scores }) => scores,
      outcome: ({ turn }) => (turn < 4 ? undefined : { winners: [] }),
    });
    const { strategies } = await balance(shop, { ...GREEDY, games: 20 });
    expect(strategies).toEqual([{ agent: 'greedy', text: 'take coin twice from move 2, then gem once from move 4.' }]);
  });

  test('says that no tournament tested an agent that the user named', async () => {
    const text = balanceText(await balance(openMarket, { ...GREEDY, games: 20 }));
    expect(text).toContain('Played by the agents that you named. No tournament tested them');
  });

  test('says so when it has too few games to try any choice', async () => {
    const { choices, left_out } = await balance(openMarket, { ...GREEDY, games: 20 });
    expect([choices, left_out[0]]).toEqual([{}, expect.stringMatching(/all choices.*raise --games/)]);
  });

  test('refuses a script, and more than one agent', async () => {
    await expect(balance('pig', { agents: 'hold_at_20' })).rejects.toThrow(/cannot use the script hold_at_20/);
    await expect(balance('pig', { agents: 'mcts,random' })).rejects.toThrow(InputError);
  });

  test('is a command whose run is stored, with the same bytes on any number of threads', async () => {
    const members = `actions: () => ['left', '=right'], evaluate: (state, { seat }) => Number(state.luck % 2 === seat),
      apply(state, action, { seat }) { state.turn++; if (action === '=right') state.luck = 1 - seat; }`;
    const folder = folderWith({ 'game.ts': gameFile(members) });
    const call = 'balance game.ts --agents greedy --games 100 --json';
    const first = await playproof(`${call} --threads 1 --csv choices.csv --html page.html`, folder);
    expect((await playproof(`${call} --threads 3 --no-store`, folder)).stdout).toBe(first.stdout);
    expect((await playproof('report 1 --json', folder)).stdout).toBe(first.stdout);
    expect(readFileSync(join(folder, 'choices.csv'), 'utf8')).toMatch(/^choice,verdict,.*\nleft,.*\n'=right,/s);
    const [{ replay }] = JSON.parse(first.stdout).findings.filter(({ subject }) => subject === 'left');
    expect((await playproof(wordsOf(replay), folder)).status).toBe(0);
  });
});

describe('a dominant action', () => {
  test('is found though a weak search takes it less than nine times in ten', async () => {
    const { findings, actions } = await run(lanes, { agents: 'mcts:20', games: 400 });
    expect(actions['mcts:20'].left.taken.value).toBeLessThan(0.9);
    expect(findings.map(({ id }) => id)).toContain('dominant_action:left');
  });

  test('is not found where a player who always takes it loses, however often it is right', async () => {
    const timing = defineGame({
      name: 'timing',
      players: 2,
      setup: ({ random }) => ({ turn: 0, trap: random.int(20), points: [0, 0] }),
      turn: ({ turn }) => turn % 2,
      actions: () => ['push', 'wait'],
      apply(state, action, { seat, random }) {
        const isTrap = state.turn++ >> 1 === state.trap;
        if (action === 'push') state.points[seat] += isTrap ? -50 : random.roll(6);
      },
      outcome: ({ turn, points: [a, b] }) => (turn < 40 ? undefined : { winners: [Number(b > a)] }),
      scores: ({ points }) => points,
    });
    const result = await run(timing, { agents: 'greedy', games: 200 });
    expect(result.actions.greedy.push.taken.value).toBeGreaterThan(0.9);
    expect(idsOf(result)).not.toContain('dominant_action:push');
  });

  test('is not found where the best lane changes', async () => {
    expect(idsOf(await run(lanes, { agents: 'mcts:20', games: 400, set: { left: 0 } }))).toEqual([]);
  });
});

describe('a finding that is intended', () => {
  const folder = () =>
    folderWith({ 'game.ts': gameFile('outcome: ({ turn }) => (turn < 2 ? undefined : { winners: [0] })') });
  const call = 'run game.ts --agents random --games 40 --fail-on-findings --intended few_distinct_games';

  test('is listed apart, and does not fail a job', async () => {
    expect((await playproof(call, folder())).status).toBe(1);
    const { status, stdout } = await playproof(`${call} --intended seat_advantage:0 --json`, folder());
    expect([status, idsOf(JSON.parse(stdout))]).toEqual([0, []]);
    expect(JSON.parse(stdout).intended.map(({ id }) => id)).toContain('seat_advantage:0');
  });

  test('can be marked by the game, and must be of a known kind', async () => {
    const options = { agents: 'greedy', games: 200, with: 'feeble_bow' };
    const { findings, intended } = await balance({ ...openMarket, intended: ['useless_action:buy:bow'] }, options);
    expect([findings, intended.map(({ id }) => id)]).toEqual([[], ['useless_action:buy:bow']]);
    await expect(run(lanes, { intended: 'musthave:x' })).rejects.toThrow(/no kind of finding "musthave".*must_have/);
    await expect(run(lanes, { intended: 'crash' })).rejects.toThrow(/cannot be intended/);
  });
});
