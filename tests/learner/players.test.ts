import { join } from 'node:path';
import { compare, run, sweep, tune } from 'playproof';
import { expect, test } from 'vitest';
import { runText } from '../../src/report/run-text.js';
import { onAir } from '../broadcast/on-air.js';
import { kindsOf } from '../contract/small-games.js';
import { folderWith } from '../harness/command.js';
import { query } from '../store/project.js';
import { agent, connect, person, startStudio } from '../studio/studio.js';
import { guess, nimFile } from './games.js';

const nim = (members) => join(folderWith({ 'nim.mjs': nimFile(members) }), 'nim.mjs');
/** For a test that needs it played well. */
const FULL_TRAINING = 'turnCost: undefined';
const GREEDY = 'agents: { grab: (_view, actions) => actions.at(-1) }';

test('the best agent plays, the report opens with it, and a finding holds for a learner that was trained apart', async () => {
  const result = await run(nim(`${GREEDY}, ${FULL_TRAINING}`), { games: 400 });
  const { name, contests, chosen_by } = result.best_agent;
  expect([name, chosen_by]).toEqual(['learner', 'tournament']);
  expect(contests.map(({ agent, verdict }) => `${agent} ${verdict}`)).toEqual([
    'learner:copy=2 level',
    'grab weaker',
    'random weaker',
  ]);
  expect(result.matchups.map(({ agents }) => agents.join())).toEqual([
    'random,random',
    'learner,random',
    'learner,learner',
  ]);
  // With best play the first seat wins three games in four. Random play hides that.
  const [finding] = result.findings;
  expect(finding).toMatchObject({ kind: 'seat_advantage', retest: { agent: 'learner:copy=2', verdict: 'held' } });
  expect(runText(result).split('\n\n')[2]).toMatch(/^Played by the learner, the best agent/);
});

test("a learner's retest plays the games that were asked for, however costly they are", async () => {
  const rigged = nim('turnCost: 2e4, outcome: ({ stones }) => (stones > 0 ? undefined : { winners: [0] })');
  const { findings } = await run(rigged, { agents: 'learner', games: 400 });
  // It takes about 400 wins in a row to be this sure.
  expect(findings.find(({ kind }) => kind === 'seat_advantage').retest.estimate.low).toBeGreaterThan(0.99);
});

test('a long retest leaves work for the retests after it', async () => {
  // The first seat's edge is the larger fault, so it is retested first.
  const twoFaults = {
    name: 'two-faults',
    players: 2,
    turnCost: 2e4,
    setup: () => ({ turn: 0, lead: 0, winner: null }),
    turn: ({ turn }) => turn % 2,
    actions: () => ['good', 'bad', 'worse'],
    apply(state, action, { seat, random }) {
      if (action === 'good') state.lead += seat === 0 ? 1 : -1;
      if (++state.turn === 2) state.winner = random.float() < 0.9 + 0.35 * state.lead ? 0 : 1;
    },
    outcome: ({ winner }) => (winner === null ? undefined : { winners: [winner] }),
    view: (state) => state,
    scores: ({ lead }) => [lead, -lead],
  };
  expect(kindsOf(await run(twoFaults, { games: 2000 }))).toEqual(['seat_advantage 0', 'dominant_action good']);
});

test('a script that knows what the learner cannot see is chosen', async () => {
  const riddle = {
    ...guess,
    setup: ({ random }) => ({ clue: random.int(1e9), won: null }),
    apply(state, action) {
      state.won = action === 'abcd'[(state.clue % 1009) % 4];
    },
    view: ({ clue }) => ({ clue }),
    agents: { solver: ({ clue }) => 'abcd'[(clue % 1009) % 4] },
  };
  const { best_agent, matchups } = await run(riddle, { games: 50 });
  expect(best_agent).toMatchObject({ name: 'solver', training: null, plays_poorly: null });
  expect(matchups.at(-1).metrics['win_rate.0'].value).toBe(1);
});

test('a game keeps its own matchups, and is told of an agent that beats them', async () => {
  const result = await run(nim(`${GREEDY}, matchups: ['random', 'grab']`), { games: 500 });
  expect(result.matchups.map(({ agents }) => agents[0])).toEqual(['random', 'grab']);
  expect(runText(result).replace(/\s+/g, ' ')).toMatch(
    /Played by the script grab.* It loses to the learner.* add --agents learner/,
  );
});

test('where no agent finds the way to win, the report says so and makes no claim', async () => {
  const lock = {
    ...guess,
    setup: () => ({ code: '', won: null }),
    apply(state, action) {
      state.code += action;
      if (state.code.length === 16) state.won = state.code === 'badcabdcdcabbacd';
    },
    view: ({ code }) => ({ typed: code.length }),
  };
  const result = await run(lock, { games: 200 });
  expect(result.best_agent.plays_poorly).toMatch(/never won/);
  expect(kindsOf(result)).toEqual([]);
  expect(result.left_out.join()).toMatch(/no agent was found that plays well enough/);
});

test('a comparison trains for each side', async () => {
  const { metrics, matchups } = await compare(nim(FULL_TRAINING), {
    agents: 'learner:work=3',
    vs: { most: 2 },
    games: 400,
  });

  expect(matchups.map(({ agents }) => agents[0])).toEqual(
    ['', ':copy=2', ':copy=3'].map((copy) => `learner:work=3${copy}`),
  );
  // Of 3 to 6 stones, the first seat loses at a multiple of 4, or of 3 if at most two may be taken.
  expect(metrics['win_rate.0'].a.value).toBeCloseTo(3 / 4, 1);
  expect(metrics['win_rate.0'].b.value).toBeCloseTo(2 / 4, 1);
});

test("a comparison's ranges cover what differs between learners by luck alone", async () => {
  // Two partners win by naming the same letter. Which one they settle on is luck, and the rule changes only that luck.
  const pact = {
    name: 'pact',
    players: 2,
    cooperative: true,
    rules: { noise: 1 },
    setup: ({ rules }) => ({ said: [], [`mark${rules.noise}`]: new Array(rules.noise).fill(rules.noise) }),
    turn: () => [0, 1],
    actions: () => [0, 1, 2, 3, 4, 5, 6, 7],
    apply: ({ said }, letter) => void said.push(letter),
    outcome: ({ said: [a, b] }) => (b === undefined ? undefined : { winners: a === b ? [0, 1] : [] }),
    metrics: ({ said }) => ({ letter: said[0] }),
  };
  const { letter } = (await compare(pact, { agents: 'learner:work=1', vs: { noise: 3 }, games: 300 })).metrics;
  expect(letter.delta.high - letter.delta.low).toBeGreaterThan(2);
  expect(letter.verdict).toBe('unsettled');
});

test('a sweep adapts the learner to each modifier, and tries its advice with fresh training', async () => {
  const fun = {
    weights: { length: 1, progression: 0, complexity: 0, resolution: 0, fairness: 0 },
    game: { length: { turns: { hard_min: 2, sweet_min: 9 } } },
  };
  const game = nim("modifiers: { one: { text: 'Take up to two.', rules: { most: 2 } } }");
  const { summary, best_agent } = await sweep(game, { fun, suite: 'forced_first', games: 200 });
  expect(best_agent.name).toBe('learner');
  expect(summary.top_modifiers[0]).toMatchObject({ verdict: 'default', retest: { verdict: 'held' } });
});

test('a tuning measures its answer with learners that are trained afresh', async () => {
  const result = await tune(nim(FULL_TRAINING), {
    agents: 'learner:work=3',
    vary: 'most=2,3',
    goal: 'win_rate.0 < 0.7',
    games: 6000,
  });
  expect(result).toMatchObject({ verdict: 'met', rules: { most: 2 } });
  expect(result.matchups).toHaveLength(3);
});

test('the studio trains its opponent, says so, and keeps it', async () => {
  const { url, folder } = await startStudio('nim.mjs', {
    'nim.mjs': nimFile(`${FULL_TRAINING}, setup: () => ({ stones: 15, seat: 0 })`),
  });
  const { start, stage, answer, state } = await connect(url);
  expect(state.code.outline.opponent).toBe('learner');
  await start({ seats: [agent('learner'), person()] });
  await stage('choosing');
  for (let moves = 0; moves < 3; moves++) {
    await stage('choosing');
    await answer('choose', { index: moves });
  }
  expect((await stage('over')).closing).toMatch(/a win for Player 1/);
  expect(query(folder, 'SELECT run FROM learners')).toEqual([{ run: null }]);
});

test('the broadcast plays the learner as its bot', async () => {
  const { show, runTo } = await onAir({ ...guess, rules: { shown: true }, players: 1 }, { mode: 'seats' });
  expect(show.settings.bots).toEqual(['learner']);
  runTo('results');
  expect(show.current.replay).toMatchObject({ ending: 'win', agents: ['learner'] });
});
