import { describe, expect, test } from 'vitest';
import { cardOf, driveOn, moneyOf } from './road.js';

const TAX = { type: 'TAXES_DUE', amount: 'tax_table[salary]', career_routing: 'Accountant' };

/** The round in which players with these careers land on the tile. */
async function landAs(careers, tile, options = {}) {
  const { round } = await driveOn(['JOB', tile], { players: careers.length, ...options });
  round();
  return round(...careers);
}

describe('a tax', () => {
  test.each([
    ['artist', 5_000],
    ['police_officer', 10_000],
    ['doctor', 20_000],
  ])('goes to the bank when nobody is an Accountant: %s pays %i', async (career, tax) => {
    expect(moneyOf(0, await landAs([career, 'teacher'], TAX))).toEqual([[0, 'bank', tax, 'tax']]);
  });

  test('costs an Accountant nothing', async () => {
    const events = await landAs(['accountant', 'accountant'], TAX);
    expect(moneyOf(0, events)).toEqual([]);
    expect(cardOf(0, events).note).toBe('You are an Accountant yourself.');
  });

  test('costs an Accountant $25,000 when it is not routed', async () => {
    const events = await landAs(['accountant', 'artist'], { ...TAX, career_routing: null });
    expect(moneyOf(0, events)).toEqual([[0, 'bank', 25_000, 'tax']]);
  });

  test('is split among the Accountants, and the bank keeps the remainder', async () => {
    const { round } = await driveOn(['JOB', 'LIFE', TAX], { players: 4 });
    round();
    round('artist', 'accountant', 'accountant', 'accountant');
    expect(moneyOf(0, round())).toEqual([
      [0, 1, 1_666, 'tax'],
      [0, 2, 1_666, 'tax'],
      [0, 3, 1_666, 'tax'],
      [0, 'bank', 2, 'tax'],
    ]);
  });

  test('passes over an Accountant who has retired', async () => {
    const { round } = await driveOn(['JOB', 'RETIREMENT', 'JOB', 'LIFE', TAX], { start: { next: [1, 3] } });
    round('work', 'college');
    round('artist', 'accountant');
    expect(moneyOf(0, round())).toEqual([[0, 'bank', 5_000, 'tax']]);
  });

  test('passes over an Accountant who has changed career', async () => {
    const { round } = await driveOn(['JOB', 'CAREER_CHANGE', 'LIFE', TAX]);
    round();
    round('artist', 'accountant');
    round('spin', 'doctor');
    expect(moneyOf(0, round())).toEqual([[0, 'bank', 5_000, 'tax']]);
  });

  test('is not asked of a player without a job', async () => {
    const { round } = await driveOn([{ ...TAX, amount: 7_000 }]);
    expect(moneyOf(0, round('work'))).toEqual([]);
  });
});

test('a routed bill goes to its career, and a plain one to the bank', async () => {
  const bill = { type: 'PAY_CASH', amount: 7_000 };
  const routed = await landAs(['artist', 'police_officer'], { ...bill, career_routing: 'Police Officer' });
  expect(moneyOf(1, routed)).toEqual([[0, 1, 7_000, 'bill']]);
  expect(moneyOf(1, await landAs(['artist', 'police_officer'], bill))).toEqual([[1, 'bank', 7_000, 'bill']]);
});

describe('a salary', () => {
  async function landWithThreeChildren(tile, options) {
    const { round } = await driveOn(['JOB', 'BABY', { type: 'BABY', amount: 2 }, tile, 'LIFE', 'LIFE'], options);
    round();
    round('athlete');
    round();
    return moneyOf(0, round());
  }

  test('comes with $5,000 a child on a payday', async () => {
    expect(await landWithThreeChildren('PAY_DAY')).toEqual([
      ['bank', 0, 70_000, 'salary'],
      ['bank', 0, 15_000, 'child_bonus'],
    ]);
  });

  test('comes without the child bonus at a junction', async () => {
    expect(await landWithThreeChildren({ type: 'JUNCTION', next: [5, 6] })).toEqual([['bank', 0, 70_000, 'junction']]);
  });

  test.each([
    ['PAY_DAY', 'salary'],
    ['JUNCTION', 'junction'],
  ])('is $40,000 on a %s without a job', async (type, reason) => {
    const { round } = await driveOn([type]);
    expect(moneyOf(0, round('work'))).toEqual([['bank', 0, 40_000, reason]]);
  });

  test('is paid once for each payday, passed or landed on', async () => {
    const { round } = await driveOn(new Array(10).fill('PAY_DAY'), { players: 20, rules: { spinner: 10 } });
    const events = round(...new Array(20).fill('work'));
    const spins = events.filter(({ type }) => type === 'spin');
    expect(spins.map(({ seat }) => moneyOf(seat, events).length)).toEqual(spins.map(({ value }) => value));
  });
});

describe('insurance', () => {
  const crash = { type: 'HAZARD_PAY', insurance_type: 'AUTO' };
  const fire = { type: 'HAZARD_PAY', insurance_type: 'HOUSE', amount: 90_000 };

  async function meet(hazard, purchase, options) {
    const { round } = await driveOn(['HOUSE', 'LIFE', hazard], options);
    round();
    round('cottage');
    return moneyOf(0, round(purchase));
  }

  test('on the car costs $10,000 and covers only the car', async () => {
    const premium = [0, 'bank', 10_000, 'insurance'];
    expect(await meet(crash, 'insure car')).toEqual([premium]);
    expect(await meet(fire, 'insure car')).toEqual([premium, [0, 'bank', 90_000, 'hazard']]);
  });

  test("on the home costs a quarter of the house's price and covers only the house", async () => {
    const premium = [0, 'bank', 30_000, 'insurance'];
    expect(await meet(fire, 'insure home')).toEqual([premium]);
    expect(await meet(crash, 'insure home')).toEqual([premium, [0, 'bank', 10_000, 'hazard']]);
  });

  test('is not needed against a house hazard without a house', async () => {
    const { round } = await driveOn([fire]);
    expect(moneyOf(0, round('work'))).toEqual([]);
  });

  test('covers nothing under useless_insurance', async () => {
    expect(await meet(fire, 'insure home', { with: 'useless_insurance' })).toContainEqual([
      0,
      'bank',
      90_000,
      'hazard',
    ]);
  });
});

describe('a dividend', () => {
  const DIVIDEND = ['bank', 0, 10_000, 'dividend'];

  async function roundAfterBuying(stock, options) {
    const { round } = await driveOn(['LIFE', 'LIFE', 'LIFE'], options);
    round();
    round(stock);
    return round();
  }

  test("is paid on another player's spin, as on one's own", async () => {
    const events = await roundAfterBuying('stock 1');
    const otherSpin = events.findIndex(({ type, seat }) => type === 'spin' && seat === 1);
    expect(moneyOf(0, [events[otherSpin + 1]])).toEqual([DIVIDEND]);
    expect(moneyOf(0, events)).toEqual([DIVIDEND, DIVIDEND]);
  });

  test('is not paid on another number', async () => {
    expect(moneyOf(0, await roundAfterBuying('stock 2'))).toEqual([]);
  });

  test('is paid on the first six spins of a round only', async () => {
    expect(moneyOf(0, await roundAfterBuying('stock 1', { players: 10 }))).toEqual(new Array(6).fill(DIVIDEND));
  });

  test('ends when its holder retires', async () => {
    const { round } = await driveOn(['LIFE', 'RETIREMENT', 'LIFE', 'LIFE'], { start: { next: [1, 3] } });
    round('college', 'work');
    round('stock 1');
    expect(moneyOf(0, round())).toEqual([]);
  });
});

describe('the bank lends', () => {
  test.each([
    [10_000, []],
    [10_001, [['bank', 0, 20_000, 'loan']]],
    [50_001, [['bank', 0, 60_000, 'loan']]],
  ])('just enough for a bill of %i to a player with $10,000', async (amount, loans) => {
    const { round } = await driveOn([{ type: 'PAY_CASH', amount }], { rules: { starting_cash: 10_000 } });
    expect(moneyOf(0, round('work'))).toEqual([...loans, [0, 'bank', amount, 'bill']]);
  });

  test('two loans for college', async () => {
    const { round } = await driveOn(['LIFE']);
    expect(moneyOf(0, round('college'))).toEqual([
      ['bank', 0, 40_000, 'loan'],
      [0, 'bank', 40_000, 'tuition'],
    ]);
  });
});

describe('retirement', () => {
  /** Retires with a $120,000 house, a free certificate, a $60,000 LIFE tile and $50,000 owed for college. */
  async function retireWorth(worth, options) {
    const rules = {
      starting_cash: worth - 60_000,
      life_tiles: [{ value: 60_000, weight: 1 }],
      stocks: { dividend: 0 },
    };
    const { round, match } = await driveOn(['HOUSE', 'STOCK_GAIN', 'MARRIAGE'], { rules, ...options });
    round('college');
    round('cottage');
    round();
    return { payments: moneyOf(0, round()), score: match.scores()[0] };
  }

  test.each([
    [999_999, 200_000, 'countryside_acres'],
    [1_000_000, 1_000_000, 'millionaire_estates'],
  ])('with a net worth of %i pays %i at %s', async (worth, bonus, destination) => {
    expect(await retireWorth(worth)).toEqual({
      payments: [
        ['bank', 0, 60_000, 'life_tiles'],
        ['bank', 0, 120_000, 'house_sale'],
        ['bank', 0, 50_000, 'stock_sale'],
        ['bank', 0, bonus, destination],
        [0, 'bank', 50_000, 'loan_repayment'],
      ],
      score: worth + bonus,
    });
  });

  test('pays one bonus to rich and poor under flat_retirement', async () => {
    for (const worth of [999_999, 1_000_000]) {
      expect((await retireWorth(worth, { with: 'flat_retirement' })).score).toBe(worth + 200_000);
    }
  });

  test('leaves a player who cannot repay in debt, with no new loan', async () => {
    const { round, match } = await driveOn([], { rules: { starting_cash: 0, retirement: { countryside_bonus: 0 } } });
    round('college', 'work');
    expect(match.scores()).toEqual([-50_000, 0]);
    expect(match.outcome).toEqual({ winners: [1] });
  });
});

test('the placeholder economy pays and taxes everyone alike, through the bank', async () => {
  const { round } = await driveOn(['JOB', 'BABY', 'PAY_DAY', TAX], { with: 'placeholder' });
  round();
  round('artist', 'accountant');
  const events = [...round(), ...round()];
  for (const seat of [0, 1]) {
    expect(moneyOf(seat, events)).toEqual([
      ['bank', seat, 40_000, 'salary'],
      [seat, 'bank', 10_000, 'tax'],
    ]);
  }
});
