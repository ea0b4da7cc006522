// Which figures of a result a reader should see first. The terminal and the pages share these choices.

import type { Estimate } from '../analysis/estimate.js';
import type { RunResult } from '../studies/run/run.js';
import type { TagSummary } from '../studies/run/usage.js';
import type { MatchupSummary, ResultHead } from '../studies/summaries.js';

type Estimates = Record<string, Estimate>;

/** A team or a seat, and how well it did. */
export interface Side {
  name: string;
  metric: string;
  estimate: Estimate;
}

/** The game's own count of turns, if it has one. */
export function lengthMetric({ metrics }: { metrics: object }): 'game_turns' | 'turns' {
  return 'game_turns' in metrics ? 'game_turns' : 'turns';
}

export function teamsOf(metrics: Estimates): Side[] {
  return Object.entries(metrics).flatMap(([metric, estimate]) => {
    const name = /^team_win_rate\.(.+)/s.exec(metric)?.[1];
    return name ? { name, metric, estimate } : [];
  });
}

/** By score in a game that is played for it, and otherwise by how often each seat is among the winners. */
export function seatsOf({ players, objective }: ResultHead, metrics: Estimates): Side[] {
  const kind = objective ?? ('among_winners_rate.0' in metrics ? 'among_winners_rate' : 'win_rate');
  const seats = Array.from({ length: players }, (_none, seat) => ({ name: `seat ${seat}`, metric: `${kind}.${seat}` }));
  return seats.flatMap((seat) => (metrics[seat.metric] ? { ...seat, estimate: metrics[seat.metric] } : []));
}

/** The teams, if the game is won by teams, or else the seats. */
export function sidesOf(head: ResultHead, metrics: Estimates): Side[] {
  const teams = head.objective ? [] : teamsOf(metrics);
  return teams.length > 0 ? teams : seatsOf(head, metrics);
}

/** The lift that findings go by. */
export function liftOf(tag: TagSummary): Estimate | null {
  return tag.score_lift ?? tag.among_winners_lift ?? tag.lift;
}

/** The best agent's games with itself, where Playproof chose that agent. */
export function bestMatchupOf({ best_agent: best, matchups }: RunResult): MatchupSummary | undefined {
  const isBest = ({ agents }: MatchupSummary): boolean => agents.every((agent) => agent === best?.name);
  return best?.chosen_by === 'tournament' && matchups.length > 1 ? matchups.find(isBest) : undefined;
}
