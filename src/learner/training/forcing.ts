import { forced } from '../../agents/restricted.js';
import { choiceKind } from '../../engine/choice-kind.js';
import type { AgentMaker } from '../../engine/playout.js';
import type { ForcedTry } from '../checkpoint.js';
import { duel, isAhead } from './duel.js';
import { TIMES_FORCED } from './self-play.js';
import type { TrainingGames } from './training-games.js';
import { watched } from './watched.js';

const MOST_KINDS_COUNTED = 1000;
const MOST_TRIED = 12;
const MOST_TRIED_AGAIN = 2;
/** A duel has a least size, so in a slow game the later kinds are left untried. */
const MOST_EXTRA_WORK = 3e6;
const FEWEST_GAMES = 4;
const MOST_GAMES = 400;
/** A kind is neglected if it is offered in this share of the games, and taken in at most this share of those. */
const OFTEN_OFFERED = 0.25;
const SELDOM_TAKEN = 0.2;
const HELPS = { margin: 0.04, errors: 2.5 };

/** Makes the agent take each kind of action that it neglects, to see if it has missed something. */
export function tryForcing(games: TrainingGames, agent: AgentMaker, work: number): ForcedTry[] {
  const kinds = neglectedKinds(games, agent, work * 0.1).slice(0, MOST_TRIED);
  const end = games.log.work + Math.max(work, MOST_EXTRA_WORK);
  const tries: ForcedTry[] = [];
  for (const kind of kinds) {
    if (games.log.work > end) break;
    const gain = duel(games, forced(agent, kind, TIMES_FORCED), agent, (work * 0.5) / kinds.length).value;
    tries.push({ kind, gain, helps: false });
  }
  tries.sort((a, b) => b.gain - a.gain);

  // The best of many is flattered by luck, so only fresh games can say that it helps.
  for (const best of tries.slice(0, MOST_TRIED_AGAIN).filter(({ gain }) => gain > HELPS.margin)) {
    const gain = duel(games, forced(agent, best.kind, TIMES_FORCED), agent, (work * 0.4) / MOST_TRIED_AGAIN);
    best.gain = gain.value;
    best.helps = isAhead(gain, HELPS.margin, HELPS.errors);
  }
  return tries;
}

/** Most often offered first. */
function neglectedKinds(games: TrainingGames, maker: AgentMaker, work: number): string[] {
  const { scenario } = games;
  const uses = new Map<string, { offered: number; taken: number }>();
  const [offered, taken] = [new Set<string>(), new Set<string>()];
  const play = games.selfPlay(
    watched(maker, (actions, chosen) => {
      if (offered.size < MOST_KINDS_COUNTED) for (const action of actions) offered.add(choiceKind(scenario, action));
      taken.add(choiceKind(scenario, actions[chosen]));
    }),
  );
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
