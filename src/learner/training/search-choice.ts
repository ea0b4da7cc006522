import { DEFAULT_AGENTS } from '../../agents/matchup.js';
import { horizonOf } from '../../agents/search/rollout.js';
import { canSearch } from '../../engine/game.js';
import { playerOf } from '../learner.js';
import { valuedSeats } from '../model.js';
import type { Policy } from '../policy.js';
import { policyAgent } from '../policy-agent.js';
import { duel, isAhead } from './duel.js';
import type { TrainingGames } from './training-games.js';
import { watched } from './watched.js';

/** The most that a game between searching learners may cost, so that a study can still play a thousand. */
const WORK_A_GAME = 80_000;
const FEWEST_SIMULATIONS = 16;
const MOST_SIMULATIONS = 100;
/** Each simulation of a guided search plays some turns, and weighs one position. */
const TURNS_A_SIMULATION = 6;
const PLAIN_SIMULATIONS = DEFAULT_AGENTS.budgets.simulations * DEFAULT_AGENTS.quickShare;
const PLAIN_NODES = DEFAULT_AGENTS.budgets.nodes * DEFAULT_AGENTS.quickShare;
const GAMES_TO_WEIGH = 4;
/** Search does not mix its play, so a small lead over a policy that does may hide a larger weakness. */
const MIXED_MARGIN = 0.1;
const BETTER = { margin: 0.015, errors: 2 };

/** The searching agent that beats the policy alone, and then any other, at a cost that a study can bear. */
export function chooseSearch(games: TrainingGames, policy: Policy, work: number): string | null {
  const { scenario } = games;
  const searches = canSearch(scenario.game) ? affordableSearches(games, policy) : [];
  let best: string | null = null;
  for (const search of searches) {
    const gain = duel(
      games,
      playerOf(scenario, policy, search),
      playerOf(scenario, policy, best),
      work / searches.length,
    );
    if (isAhead(gain, policy.traits.needsMixing ? MIXED_MARGIN : BETTER.margin, BETTER.errors)) best = search;
  }
  return best;
}

/** The cheapest first. Search without a guide is for games whose views say little, such as boards packed into bits. */
function affordableSearches(games: TrainingGames, policy: Policy): string[] {
  const { scenario } = games;
  const { model, traits } = policy;
  const { turnCost, players } = traits;
  const workAMove = WORK_A_GAME / Math.max(1, model.turns);
  const guided = Math.min(
    MOST_SIMULATIONS,
    Math.floor(workAMove / (workToWeigh(games, policy) + TURNS_A_SIMULATION * turnCost)),
  );
  const plainTurns = PLAIN_SIMULATIONS * Math.min(model.turns / 2, horizonOf(scenario));
  const canGuide = guided >= FEWEST_SIMULATIONS && valuedSeats(players) === players;
  return [
    ...(PLAIN_NODES * turnCost <= workAMove ? [`minimax:${PLAIN_NODES}`] : []),
    ...(plainTurns * turnCost <= workAMove ? [`mcts:${PLAIN_SIMULATIONS}`] : []),
    ...(canGuide ? [`mcts:${guided}:guide=learner`] : []),
  ];
}

/** The mean work that the policy takes for one position. */
function workToWeigh(games: TrainingGames, policy: Policy): number {
  const totals = { work: 0, choices: 0 };
  const play = games.selfPlay(
    watched(policyAgent(policy), () => {
      totals.work += policy.work;
      totals.choices++;
    }),
  );
  for (let played = 0; played < GAMES_TO_WEIGH; played++) play();
  return totals.work / Math.max(1, totals.choices);
}
