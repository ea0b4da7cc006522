import { parseMatchup } from '../../agents/matchup.js';
import { type Estimate, estimateIfAny, rounded } from '../../analysis/estimate.js';
import { total } from '../../analysis/measure.js';
import type { Sample } from '../../analysis/sample.js';
import { winShareOf } from '../../analysis/standings.js';
import { hasRivals } from '../../engine/game.js';
import { playAffordable } from '../budget.js';
import type { Probes } from '../findings/probes.js';

const MOST_GAMES = 1000;
/** A table has many cells, so one agent beats another only by a strict test. */
const STRICT = 0.005;

/** Every agent against every other. */
export interface CrossTable {
  /** The strongest first, by its mean over its row. */
  agents: string[];
  /** A row for each agent: its share of the wins, with draws shared, when each agent in turn has the other seats. */
  win_shares: (Estimate | null)[][];
  /** What equal agents would get. */
  even: number;
  /** In each, every agent clearly beats the next, and the last beats the first. */
  cycles: string[][];
  /** Those that clearly beat some agent, and that none is seen to beat. */
  unbeaten: string[];
}

export interface PlayedTable {
  summary: CrossTable;
  /** The games of one agent against the other. */
  sampleOf(agent: string, other: string): Sample | undefined;
}

/** Undefined where seats have no rivals, or there is only one agent. `effort` multiplies the usual work. */
export async function playCrossTable(
  { study, trial, scenario }: Probes,
  agents: readonly string[],
  effort = 1,
): Promise<PlayedTable | undefined> {
  const { limits, choices, teams } = study.plan;
  if (!choices || !hasRivals(scenario) || agents.length < 2) return undefined;
  const { sides } = trial.sample();
  // With two sides, one matchup fills two cells.
  const lineups = agents.flatMap((agent, row) =>
    agents.flatMap((other, column) => (row < column || (row > column && sides > 2) ? [[agent, other]] : [])),
  );
  const games = study.trial(
    trial.variant,
    lineups.map((lineup) => parseMatchup(scenario, lineup, { teams })),
    { isReusable: true },
  );
  const wanted = Math.min(MOST_GAMES, study.options.games ?? MOST_GAMES);
  await playAffordable(study, 'Playing the cross table', games, wanted, limits.work * choices.tableShare * effort);
  const samples = new Map(
    lineups.map((lineup, at) => [
      String(lineup),
      games.sample().where((tally) => tally === games.matchupStats[at].games),
    ]),
  );
  const sampleOf = (agent: string, other: string): Sample | undefined => {
    const sample = samples.get(String([agent, other])) ?? samples.get(String([other, agent]));
    return sample?.rows ? sample : undefined;
  };
  const shareOf = (agent: string, other: string, alpha?: number): Estimate | null => {
    const sample = sampleOf(agent, other);
    return estimateIfAny(sample && winShareOf(sample, agent), alpha);
  };
  return { sampleOf, summary: summarise(agents, shareOf, 1 / sides) };
}

function summarise(
  entered: readonly string[],
  shareOf: (agent: string, other: string, alpha?: number) => Estimate | null,
  even: number,
): CrossTable {
  const strength = new Map(
    entered.map((agent) => [agent, total(entered.map((other) => shareOf(agent, other)?.value ?? even))]),
  );
  const agents = entered.toSorted((a, b) => (strength.get(b) ?? 0) - (strength.get(a) ?? 0));
  const isAhead = (agent: string, other: string): boolean => (shareOf(agent, other, STRICT)?.low ?? 0) > even;
  const beaten = new Map(
    agents.map((agent) => [agent, agents.filter((other) => isAhead(agent, other) && !isAhead(other, agent))]),
  );
  const isBehind = (agent: string): boolean => agents.some((other) => (shareOf(other, agent)?.low ?? 0) > even);
  return {
    agents,
    win_shares: agents.map((agent) => agents.map((other) => shareOf(agent, other))),
    even: rounded(even),
    cycles: cyclesOf(beaten),
    unbeaten: agents.filter((agent) => !isBehind(agent) && beaten.get(agent)?.length),
  };
}

/** The shortest cycle through each agent that is not yet in one. */
function cyclesOf(beaten: ReadonlyMap<string, readonly string[]>): string[][] {
  const cycles: string[][] = [];
  for (const start of beaten.keys()) {
    if (cycles.some((cycle) => cycle.includes(start))) continue;
    const paths = new Map([[start, [start]]]);
    for (const [agent, path] of paths)
      for (const next of beaten.get(agent) ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
    const [, cycle] = [...paths].find(([agent]) => beaten.get(agent)?.includes(start)) ?? [];
    if (cycle) cycles.push(cycle);
  }
  return cycles;
}
