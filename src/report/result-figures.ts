// Which figures of a result a reader should see first. The terminal and the pages share these choices.

import type { Estimate } from '../analysis/estimate.js';
import { playerName } from '../engine/wording.js';
import type { BalanceResult } from '../studies/balance/balance.js';
import type { ChoiceSummary } from '../studies/balance/choice-summary.js';
import type { RunResult } from '../studies/run/run.js';
import type { TagSummary } from '../studies/run/usage.js';
import type { MatchupSummary, ResultHead } from '../studies/summaries.js';

const TOO_STRONG = ['dominant', 'must_have'];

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
export function seatsOf({ players, objective, seat_names: names }: ResultHead, metrics: Estimates): Side[] {
  const kind = objective ?? ('among_winners_rate.0' in metrics ? 'among_winners_rate' : 'win_rate');
  const seats = Array.from({ length: players }, (_none, seat) => ({
    name: playerName(seat, names),
    metric: `${kind}.${seat}`,
  }));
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

/** The end of a range that is nearest to 0, so that a gap from a game or two does not come first. */
export function sureGap(gap: Estimate | null): number {
  return gap ? Math.max(gap.low, 0) + Math.min(gap.high, 0) : 0;
}

/** Figures that pool unlike agents describe no player, so a report shows those of one matchup: the last of equal agents, if any. */
export function leadMatchupOf({ matchups }: RunResult): MatchupSummary | undefined {
  return matchups.findLast(({ agents }) => new Set(agents).size === 1) ?? matchups.at(-1);
}

/** The strongest first: by what a player loses without it or, if it is not missed, by what it gains when it must take it. */
export function rankedChoices({ choices }: BalanceResult): [kind: string, choice: ChoiceSummary][] {
  const worthOf = ({ denied, forced, verdict }: ChoiceSummary): number => {
    if (!denied || !forced) return -Number.MAX_VALUE;
    return [...TOO_STRONG, 'needed'].includes(verdict) ? -denied.value : forced.value - denied.value;
  };
  const isTooStrong = ({ verdict }: ChoiceSummary): number => Number(TOO_STRONG.includes(verdict));
  return Object.entries(choices).sort(([, a], [, b]) => isTooStrong(b) - isTooStrong(a) || worthOf(b) - worthOf(a));
}

/** The main figures of runs at several numbers of seats, with a cell for each run. */
export function sideBySide(
  runs: readonly RunResult[],
): { label: string; isRate: boolean; cells: (Estimate | undefined)[] }[] {
  const all = runs.map((run) => leadMatchupOf(run)?.metrics ?? {});
  const sides = runs.map((run, at) => sidesOf(run, all[at]).sort((a, b) => b.estimate.value - a.estimate.value));
  const isScore = runs[0].objective !== undefined;
  const row = (label: string, metric: string, isRate: boolean): ReturnType<typeof sideBySide>[number] => ({
    label,
    isRate,
    cells: all.map((metrics) => metrics[metric]),
  });
  return [
    row('Turns a game', lengthMetric(runs[0]), false),
    ...(runs[0].can_judge_fun === false ? [] : [row('Fun, out of 10', 'fun', false)]),
    row('Draws', 'draw_rate', true),
    {
      label: `Best seat ${isScore ? 'scores' : 'wins'}`,
      isRate: !isScore,
      cells: sides.map((each) => each[0]?.estimate),
    },
    {
      label: `Worst seat ${isScore ? 'scores' : 'wins'}`,
      isRate: !isScore,
      cells: sides.map((each) => each.at(-1)?.estimate),
    },
    row('Lead changes', 'lead_changes', false),
    row('Early leader wins', 'early_leader_win_rate', true),
  ].filter(({ cells }) => cells.some(Boolean));
}
