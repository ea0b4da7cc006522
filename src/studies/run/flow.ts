import { COLUMN } from '../../analysis/columns.js';
import { type Curves, summariseCurves } from '../../analysis/details/curves.js';
import { dealShare } from '../../analysis/details/deal-share.js';
import { summariseTagMatchups, type TagMatchups } from '../../analysis/details/tag-matchups.js';
import { type Estimate, estimateIfAny, estimateOf } from '../../analysis/estimate.js';
import { winShareOf } from '../../analysis/standings.js';
import { survivalOf } from '../../analysis/survival.js';
import { hasRivals, playsForScore } from '../../engine/game.js';
import { lastMirror } from '../findings/health.js';
import { mayHavePairs } from '../findings/lopsided.js';
import type { Probes } from '../findings/probes.js';
import type { Trial } from '../results.js';

const FEWEST_GAMES_FOR_LUCK = 30;
const FEWEST_GAMES_FOR_CURVES = 100;

interface Survival {
  phase: number;
  /** The runs that reached it, and the share of those that were lost in it. */
  games: number;
  lost: Estimate;
}

interface Luck {
  /** How often an agent that is known to be weaker still wins against the best: random play, and the next best. */
  weaker_wins: { agent: string; win_share: Estimate }[];
  /** The share of the spread in results that the deal alone explains. Null where it cannot be measured. */
  deal_share: Estimate | null;
}

/** How games go, in the last matchup of equal agents. A result that Playproof 0.1.0 stored has none of it. */
export interface GameFlow {
  tag_matchups?: TagMatchups;
  curves?: Curves;
  survival?: Survival[];
  luck?: Luck;
}

export async function summariseFlow(probes: Probes): Promise<GameFlow> {
  const mirror = lastMirror(probes);
  const { game } = probes.scenario;
  const [agent] = mirror?.matchup.agents ?? [];
  // Named agents get further games only where there is something to draw.
  const hasCurves = game.curves || (game.scores && (mirror?.games.rows ?? 0) >= FEWEST_GAMES_FOR_CURVES);
  const isWanted = hasCurves || mayHavePairs(probes) || !probes.study.plan.hasNamedAgents;
  const survey = agent === undefined || !isWanted ? undefined : await probes.surveys.of(agent);
  const rows = survey?.matchupStats[0].rows;
  return {
    tag_matchups: survey && game.tags ? summariseTagMatchups(survey.sample()) : {},
    curves: survey && rows ? summariseCurves(survey.sample(), rows) : {},
    survival: (mirror ? survivalOf(mirror) : []).map(({ phase, sample, lost }) => ({
      phase,
      games: sample.rows,
      lost: estimateOf(lost),
    })),
    luck: {
      weaker_wins: weakerWins(probes, agent),
      deal_share: survey && agent !== 'random' ? await dealShareOf(probes, survey) : null,
    },
  };
}

function weakerWins({ study, trial, scenario }: Probes, best: string | undefined): Luck['weaker_wins'] {
  if (!hasRivals(scenario)) return [];
  const [next] = (study.session.bestAgent?.contests ?? [])
    .filter(({ agent, verdict, metric }) => agent !== 'random' && verdict === 'weaker' && metric === 'win_share')
    .sort((a, b) => b.estimate.value - a.estimate.value);
  const [met] = trial
    .sample()
    .where(({ matchup: { agents } }) => new Set(agents).size === 2 && agents[0] === best && agents.includes('random'))
    .byMatchup();
  const random = met && estimateIfAny(winShareOf(met, 'random'));
  return [
    ...(random ? [{ agent: 'random', win_share: random }] : []),
    ...(next ? [{ agent: next.agent, win_share: next.estimate }] : []),
  ];
}

async function dealShareOf({ surveys, scenario }: Probes, survey: Trial): Promise<Estimate | null> {
  const random = await surveys.of('random');
  if (!random || Math.min(random.games, survey.games) < FEWEST_GAMES_FOR_LUCK) return null;
  const column = playsForScore(scenario.game) ? COLUMN.score(0) : COLUMN.win(0);
  const [own, other] = [survey, random].map(({ matchupStats: [{ rows }] }) => rows?.values(column) ?? []);
  return estimateIfAny(dealShare(own, other, survey.matchupStats[0].matchup));
}
