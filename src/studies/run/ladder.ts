import { budgetOf, isScript } from '../../agents/registry.js';
import { COLUMN } from '../../analysis/columns.js';
import { addElo, eloLead } from '../../analysis/elo.js';
import { type Estimate, estimateIfAny, estimateOf, exactly } from '../../analysis/estimate.js';
import type { Sample } from '../../analysis/sample.js';
import { hasScores, winShareOf } from '../../analysis/standings.js';
import { hasRivals } from '../../engine/game.js';
import type { Probes } from '../findings/probes.js';
import type { PlayedTable } from '../players/cross-table.js';

const PURPOSE = 'the ladder of agents';

export interface Rung {
  agent: string;
  /** The agent in the other seats: the rung below. Null for the first rung, and where seats have no rivals. */
  against: string | null;
  games: number;
  /** Its part of the wins, with draws shared; where seats have no rivals, its win rate. Null if nobody can win. */
  score: Estimate | null;
  /** Random play is 0. Null where seats have no rivals, and from the first agent of a cycle on, which no one scale can rank. */
  elo: Estimate | null;
  /** Wherever there is a metric `score.N`: its mean final score in those games. */
  mean_score?: Estimate | null;
}

/** From random play up to four times the usual search, and then the tournament's choice. */
function agentsToRank(probes: Probes, table: PlayedTable | undefined): string[] {
  const { game } = probes.scenario;
  const { budgets } = probes.study.plan;
  const rankOf = (agent: string): number =>
    isScript(game, agent) ? (table?.summary.agents.toReversed().indexOf(agent) ?? 0) : -1;
  const ladder = probes.study.plan.ladder.toSorted((a, b) => rankOf(a) - rankOf(b));
  const used = probes.trial.matchupStats.flatMap(({ matchup }) => matchup.agents);
  const searcher =
    used.findLast((agent) => budgetOf(game, agent, budgets) !== undefined) ?? probes.strongerThan('random');
  const { bestAgent } = probes.study.session;
  const last =
    bestAgent?.chosen_by === 'tournament' && budgetOf(game, bestAgent.name, budgets) === undefined
      ? [bestAgent.name]
      : [];
  // The report has said which entrants are too slow, and a larger budget would only be slower.
  const isTried = (agent: string): boolean => !bestAgent?.not_tried.some((each) => each.agent === agent);
  const searching = searcher && isTried(searcher) ? [searcher, probes.strongerThan(searcher) ?? searcher] : [];
  return [...new Set([...[...ladder.filter(isTried), ...searching].filter((agent) => !last.includes(agent)), ...last])];
}

/** How much skill counts. Each agent meets the one below it, since a score near 100% says little about the distance. */
export async function climbLadder(probes: Probes, table: PlayedTable | undefined): Promise<Rung[]> {
  const agents = agentsToRank(probes, table);
  if (agents.length < 2 || probes.trial.sample().sum(COLUMN.choices).value === 0) return [];
  return hasRivals(probes.scenario) ? rankRivals(probes, agents, table) : rankAlone(probes, agents);
}

async function rankRivals(
  probes: Probes,
  [first, ...others]: readonly string[],
  table: PlayedTable | undefined,
): Promise<Rung[]> {
  const inCycles = table?.summary.cycles.flat() ?? [];
  let isRated = true;
  let below = { agent: first, elo: exactly(0) };
  const rungs: Rung[] = [{ agent: first, against: null, games: 0, score: null, elo: below.elo }];
  for (const agent of others) {
    const sample = table?.sampleOf(agent, below.agent) ?? (await probes.play([agent, below.agent], PURPOSE));
    const score = sample && estimateIfAny(winShareOf(sample, agent));
    if (!sample || !score) continue;
    const elo = addElo(below.elo, eloLead(score, sample.sides, sample.rows));
    isRated &&= !inCycles.includes(agent);
    rungs.push({
      agent,
      against: below.agent,
      games: sample.rows,
      score,
      elo: isRated ? elo : null,
      ...meanScoreOf(sample, agent),
    });
    if (rungs.length === 2) Object.assign(rungs[0], meanScoreOf(sample, first));
    // An agent that turned out weaker would only blur the ratings of those above it.
    if (elo.value >= below.elo.value) below = { agent, elo };
  }
  return rungs;
}

async function rankAlone(probes: Probes, agents: readonly string[]): Promise<Rung[]> {
  const rungs: Rung[] = [];
  for (const agent of agents) {
    const sample = await probes.play([agent], PURPOSE);
    if (sample)
      rungs.push({
        agent,
        against: null,
        games: sample.rows,
        score: sample.sum(COLUMN.ended('scored')).value === sample.rows ? null : estimateOf(sample.rate(COLUMN.win(0))),
        elo: null,
        ...meanScoreOf(sample, agent),
      });
  }
  return rungs;
}

function meanScoreOf(sample: Sample, agent: string): Pick<Rung, 'mean_score'> {
  return hasScores(sample) ? { mean_score: estimateIfAny(sample.mean(COLUMN.agentScore(agent))) } : {};
}
