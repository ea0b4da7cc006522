import { externalOf } from '../engine/external.js';
import type { Match } from '../engine/match.js';

/** Each seat's team, unless that may be a secret, as a role that was dealt is. */
export function publicTeamsOf(match: Match): readonly string[] | undefined {
  const { game, rules, players } = match.scenario;
  if (!game.view || match.outcome) return match.teams()?.slice();
  if (externalOf(game)) return undefined;
  // Teams that can be named without reading the state are the same in every game. This state throws when it is read.
  const unreadable = Proxy.revocable({}, {});
  unreadable.revoke();
  try {
    return game.teams?.(unreadable.proxy, { players, rules, seat: -1 }).slice();
  } catch {
    return undefined;
  }
}
