import { STUDY_SALT, Stream } from '../../src/engine/random.js';
import { loadGame } from '../../src/input/load-game.js';
import { run } from '../../src/studies/run/seat-counts.js';
import * as bare from './bare.js';
import { newcomersConnectFour } from './newcomer.js';
import { firstMoves, playouts, shippedScenario, simulations } from './ours.js';

/** Does a little work, and returns how much. */
export type Step = () => number | Promise<number>;
type Contender = () => Step | Promise<Step>;

export interface Contest {
  work: string;
  /** The first is Playproof, and the others are set beside it. */
  sides: Record<string, Contender>;
}

const SIMULATIONS = 1000;
const GAMES_A_STEP = 2000;
/** The findings' own games, played by search, are a cost that does not grow with these. */
const GAMES_A_RUN = 5_000_000;
const peer = (): Promise<typeof import('./peer.js')> => import('./peer.js');

function barePlayouts(play: (pick: bare.Pick, roll: (sides: number) => number) => bare.Played): Step {
  const random = new Stream(1, STUDY_SALT);
  const pick = (count: number): number => random.int(count);
  const roll = (sides: number): number => random.roll(sides);
  return () => {
    let turns = 0;
    for (let game = 0; game < GAMES_A_STEP; game++) turns += play(pick, roll).turns;
    return turns && GAMES_A_STEP;
  };
}

function randomPlayouts(name: string, play: Parameters<typeof barePlayouts>[0]): Contest {
  return {
    work: `${name}, random playouts`,
    sides: {
      Playproof: async () => playouts(await shippedScenario(name), GAMES_A_STEP),
      'boardgame.io': () => peer().then(({ peerPlayouts, PEER_GAMES }) => peerPlayouts(PEER_GAMES[name])),
      'a bare loop': () => barePlayouts(play),
    },
  };
}

/** The game is given as an object, so that playing and tallying share this one thread. */
async function runs(name: string, games: number): Promise<Step> {
  const { game } = await loadGame(name);
  return async () => (await run(game, { agents: 'random', games })).games;
}

export const CONTESTS: Contest[] = [
  {
    work: 'connect-four, MCTS simulations',
    sides: {
      Playproof: async () => simulations(await shippedScenario('connect-four'), SIMULATIONS),
      'boardgame.io': () =>
        peer().then(({ peerSimulations, PEER_GAMES }) => peerSimulations(PEER_GAMES['connect-four'], SIMULATIONS / 4)),
    },
  },
  randomPlayouts('connect-four', bare.connectFour),
  randomPlayouts('tic-tac-toe', bare.ticTacToe),
  randomPlayouts('pig', bare.pig),
  {
    work: 'connect-four, alpha-beta nodes',
    sides: {
      Playproof: async () => firstMoves(await shippedScenario('connect-four'), 'minimax:depth=9:nodes=1000000'),
      'a bare loop': () => () => bare.connectFourAlphaBeta(9),
    },
  },
  {
    work: "a newcomer's Connect Four, random playouts",
    sides: {
      Playproof: () => playouts(newcomersConnectFour(false), GAMES_A_STEP),
      'boardgame.io': () => peer().then(({ peerPlayouts, PEER_GAMES }) => peerPlayouts(PEER_GAMES['connect-four'])),
    },
  },
  {
    work: "a newcomer's Connect Four with no copy, MCTS simulations",
    sides: {
      Playproof: () => simulations(newcomersConnectFour(false), SIMULATIONS),
      'with a copy': () => simulations(newcomersConnectFour(true), SIMULATIONS),
    },
  },
  {
    work: 'connect-four, games through run',
    sides: {
      Playproof: () => runs('connect-four', GAMES_A_RUN),
      'playouts alone': async () => playouts(await shippedScenario('connect-four'), GAMES_A_STEP),
    },
  },
  {
    work: 'life-road, turns at 100 seats',
    sides: {
      Playproof: async () => playouts(await shippedScenario('life-road', 100), 4, 'turns'),
      'at 4 seats': async () => playouts(await shippedScenario('life-road', 4), 100, 'turns'),
    },
  },
];
