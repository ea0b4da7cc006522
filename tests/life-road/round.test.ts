import { expect, test } from 'vitest';
import { eventText } from '../../src/engine/wording.js';
import { cardOf, driveOn, moneyOf } from './road.js';

const STOCKS = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => `stock ${number}`);

test('each place offers its own actions, with the plainest first', async () => {
  const tiles = ['JOB', 'CAREER_CHANGE', 'HOUSE', { type: 'JUNCTION', next: [5, 6] }, 'LIFE', 'STOCK_GAIN'];
  const rules = { offers: 3, starting_cash: 0 };
  const { round, actionsOf } = await driveOn([...tiles, 'LIFE', 'LIFE', 'LIFE'], { rules });
  const steps = [
    [['college', 'work'], 'work'],
    [['job 1', 'job 2', 'job 3'], 'job 2'],
    [['spin', 'job 1', 'job 2', 'job 3'], 'spin'],
    [['house 1', 'house 2', 'house 3'], 'house 3'],
    [['left', 'right'], 'right'],
    [['spin', 'insure car', 'insure home', ...STOCKS], 'stock 4'],
    [['spin', 'insure car', 'insure home'], 'insure home'],
    [['spin', 'insure car'], 'insure car'],
    [['spin'], 'spin'],
  ];
  for (const [legal, action] of steps) {
    expect(actionsOf(0)).toEqual(legal);
    round(action);
  }
});

test('the first seat moves on by one each round', async () => {
  const { round } = await driveOn(['LIFE', 'LIFE', 'LIFE'], { players: 3 });
  const order = () => round().flatMap(({ type, seat }) => (type === 'spin' ? seat : []));
  expect([order(), order(), order(), order()].map((seats) => seats.join(''))).toEqual(['012', '120', '201', '012']);
});

test.each(['JOB', 'MARRIAGE', 'HOUSE', 'JUNCTION', 'RETIREMENT'])(
  'a car halts at %s whatever it spun',
  async (type) => {
    const tiles = type === 'RETIREMENT' ? [] : [type, 'LIFE'];
    const { round } = await driveOn(tiles, { players: 10, rules: { spinner: 10 } });
    const moves = round().filter((event) => event.type === 'move');
    expect(moves.map(({ path }) => path)).toEqual(new Array(10).fill([1]));
  },
);

test('only a graduate is offered a career that needs a degree', async () => {
  const { round } = await driveOn(['JOB']);
  const [graduate, worker] = round('college', 'work').filter(({ type }) => type === 'job_offers');
  expect(graduate.careers.filter((career) => !worker.careers.includes(career)).sort()).toEqual([
    'accountant',
    'doctor',
  ]);
});

test('a second house replaces the first, and needs its own insurance', async () => {
  const { round, actionsOf } = await driveOn(['HOUSE', 'LIFE', 'HOUSE', 'LIFE']);
  round();
  round('caravan');
  round('insure home');
  expect(moneyOf(0, round('manor'))).toEqual([
    ['bank', 0, 40_000, 'house_sale'],
    [0, 'bank', 200_000, 'house'],
  ]);
  expect(actionsOf(0)).toContain('insure home');
});

test('the leaderboard counts the house, certificates and loans, but no face-down LIFE tile', async () => {
  const { round, match } = await driveOn(['HOUSE', 'STOCK_GAIN', 'LIFE'], { with: 'no_dividends' });
  round('college', 'work');
  round('manor', 'caravan');
  round();
  expect(match.scores()).toEqual([500_000, 550_000]);
});

test('a row without words gets a plain card', async () => {
  const { round } = await driveOn([{ type: 'PAY_CASH', amount: 1, event_name: 'undefined', effect_text: ' ' }]);
  expect(cardOf(0, round())).toMatchObject({ title: 'A Bill', text: 'A bill arrives.' });
});

test('a turn is told with names, and says why the money moved', async () => {
  const ticket = { type: 'PAY_CASH', amount: 5_000, career_routing: 'Police Officer' };
  const { round, match } = await driveOn(['JOB', { ...ticket, event_name: 'Ticket', effect_text: 'Too fast.' }]);
  round();
  const told = round('artist', 'police_officer').map((event) => eventText(match.scenario, event, ['Red', 'Blue']));
  expect(told.slice(-5)).toEqual([
    'Red becomes an Artist.',
    'Red spins 1.',
    'Red drives 1 tile.',
    'Red lands on "Ticket": Too fast.',
    'Red pays Blue $5,000: Ticket, owed to the only Police Officer.',
  ]);
});

test.each([
  [999, '$999'],
  [1_005, '$1,005'],
  [12_000_050, '$12,000,050'],
])('%i is told as %s', async (amount, words) => {
  const { round, match } = await driveOn([{ type: 'COLLECT_CASH', amount }]);
  const windfall = round().find(({ reason }) => reason === 'windfall');
  expect(eventText(match.scenario, windfall, ['Red', 'Blue'])).toBe(`Red gets ${words}: A Windfall.`);
});

test('a finished game is measured and tagged', async () => {
  const tiles = ['JOB', { type: 'COLLECT_CASH', amount: 530_000 }, 'BABY'];
  const { round, match } = await driveOn(tiles, { rules: { life_tiles: [{ value: 0, weight: 1 }] } });
  const events = [...round('college', 'work'), ...round('doctor', 'artist'), ...round(), ...round()];
  const { game, rules } = match.scenario;
  expect(game.metrics(match.position.state, events, { rules, turns: match.turns })).toMatchObject({
    biggest_swing: 530_000,
    millionaire_share: 0.5,
    countryside_share: 0.5,
    college_win_share: 0,
    life_tiles: 1,
    loans: 1,
    winning_margin: 2_030_000 - 1_180_000,
    spins_per_player: 4,
  });
  expect(game.tags(match.position.state, { seat: 0 })).toEqual(['opening:college', 'career:doctor']);
  expect(game.tags(match.position.state, { seat: 1 })).toEqual(['opening:work', 'career:artist']);
});

test('a game in which all took the same opening says nothing of college', async () => {
  const { round, match } = await driveOn([]);
  const events = round('college', 'college');
  const { game, rules } = match.scenario;
  expect(game.metrics(match.position.state, events, { rules, turns: match.turns }).college_win_share).toBeUndefined();
});
