import type { AgentMaker } from '../../engine/playout.js';
import type { Position } from '../../engine/position.js';
import { actionKind } from '../../engine/wording.js';
import type { ForcedTry } from '../checkpoint.js';
import { duel, isAhead } from './duel.js';
import type { TrainingGames } from './training-games.js';

const MOST_KINDS_COUNTED = 1000;
const MOST_TRIED = 12;
const MOST_TRIED_AGAIN = 2;
const FEWEST_GAMES = 4;
const MOST_GAMES = 400;
/** A kind is neglected if it is offered in this share of the games, and taken in at most this share of those. */
const OFTEN_OFFERED = 0.25;
const SELDOM_TAKEN = 0.2;
const TIMES_FORCED = 2;
const HELPS = { margin: 0.04, errors: 2.5 };

/** Makes the agent take each kind of action that it neglects, to see if it has missed something. */
export function tryForcing(games: TrainingGames, agent: AgentMaker, work: number): ForcedTry[] {
  const kinds = neglectedKinds(games, agent, work * 0.1).slice(0, MOST_TRIED);
  const tries = kinds
    .map((kind) => ({
      kind,
      gain: duel(games, forcing(agent, kind), agent, (work * 0.5) / kinds.length).value,
      helps: false,
    }))
    .sort((a, b) => b.gain - a.gain);
  // The best of many is flattered by luck, so only fresh games can say that it helps.
  for (const best of tries.slice(0, MOST_TRIED_AGAIN).filter(({ gain }) => gain > HELPS.margin)) {
    const gain = duel(games, forcing(agent, best.kind), agent, (work * 0.4) / MOST_TRIED_AGAIN);
    best.gain = gain.value;
    best.helps = isAhead(gain, HELPS.margin, HELPS.errors);
  }
  return tries;
}

/** Most often offered first. */
function neglectedKinds(games: TrainingGames, maker: AgentMaker, work: number): string[] {
  const { game } = games.scenario;
  const uses = new Map<string, { offered: number; taken: number }>();
  const [offered, taken] = [new Set<string>(), new Set<string>()];
  const play = games.selfPlay((...args) => {
    const agent = maker(...args);
    return (actions, seat, match) => {
      const chosen = agent(actions, seat, match);
      if (offered.size < MOST_KINDS_COUNTED) for (const action of actions) offered.add(actionKind(game, action));
      taken.add(actionKind(game, actions[chosen]));
      return chosen;
    };
  });
  const end = games.log.work + work;
  let played = 0;
  for (; played < FEWEST_GAMES || (played < MOST_GAMES && games.log.work < end); played++) {
    play();
    for (const kind of offered) {
      const use = uses.get(kind) ?? { offered: 0, taken: 0 };
      if (uses.size < MOST_KINDS_COUNTED) uses.set(kind, use);
      use.offered++;
      if (taken.has(kind)) use.taken++;
    }
    offered.clear();
    taken.clear();
  }
  return [...uses]
    .filter(([, use]) => use.offered >= OFTEN_OFFERED * played && use.taken <= SELDOM_TAKEN * use.offered)
    .sort(([, a], [, b]) => b.offered - a.offered)
    .map(([kind]) => kind);
}

/** Takes an action of this kind the first times in a game that it can. */
function forcing(maker: AgentMaker, kind: string): AgentMaker {
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    let position: Position | undefined;
    let left = 0;
    return (actions, seat, match) => {
      if (position !== match.position) [position, left] = [match.position, TIMES_FORCED];
      const forced = left > 0 ? actions.filter((action) => actionKind(scenario.game, action) === kind) : [];
      if (forced.length === 0) return agent(actions, seat, match);
      left--;
      return actions.indexOf(forced[agent(forced, seat, match)]);
    };
  };
}
