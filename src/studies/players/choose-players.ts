import { namesCopy } from '../../agents/learner-names.js';
import { type Matchup, parseMatchup } from '../../agents/matchup.js';
import { isScript, searches } from '../../agents/registry.js';
import { COLUMN } from '../../analysis/columns.js';
import { hasRivals } from '../../engine/game.js';
import { guessWork } from '../budget.js';
import { Study } from '../study.js';
import type { Variant } from '../variant.js';
import { type BestAgent, type Contest, summariseContest, whyPoor } from './best-agent.js';
import { needsOf } from './learners.js';
import { Tournament } from './tournament.js';

/** Random games that show how long a game is, and whether it has choices. */
const SIZING_GAMES = 24;
/** A run of fewer games than this is a quick look, in which the game's own matchups are not challenged. */
const FEWEST_GAMES_TO_CHALLENGE = 500;

/**
 * Settles who plays, in the session's plan, and notes how good the best agent is. Only a `full` search challenges the
 * matchups that a game lists. An `unscripted` one ignores them, and lets scripts challenge but not win. A `quick` one has no
 * second copy of the learner.
 */
export async function choosePlayers(
  study: Study,
  variant: Variant,
  search: 'quick' | 'full' | 'unscripted' = 'quick',
): Promise<void> {
  const { session, plan, game } = study;
  const fullRun = search !== 'quick';
  const keepsListed = game.matchups !== undefined && search !== 'unscripted';
  if (!plan.learner) return;
  const listed = (plan.matchups.at(-1) as Matchup).agents[0];
  const untested = { name: listed, contests: [], not_tried: [], training: null, plays_poorly: null };
  if (!plan.tournament) session.bestAgent = plan.storedBest ?? { ...untested, chosen_by: 'user' };
  else if (keepsListed) session.bestAgent = { ...untested, chosen_by: 'game' };
  const isQuickLook = (study.options.games ?? plan.limits.games) < FEWEST_GAMES_TO_CHALLENGE;
  if (!plan.tournament || (keepsListed && (!fullRun || isQuickLook))) return;

  // Its games have a count of their own, since a study sizes itself by the work that it has done.
  const own = new Study(session, study.book, study.options);
  const entrants = plan.tournament.entrants.filter((agent) => fullRun || !namesCopy(agent));
  const canLead = (agent: string): boolean => !keepsListed && !(search === 'unscripted' && isScript(game, agent));
  const found = await findBest(own, variant, entrants, canLead, keepsListed ? listed : undefined);
  if (fullRun || own.firstCrash) study.addControls(own);
  if (!found || own.isCutShort) return;
  const { name } = found;
  session.bestAgent = { ...untested, chosen_by: keepsListed ? 'game' : 'tournament', ...found };
  if (keepsListed) return;
  const lineups = [['random'], ...(hasRivals(variant.scenario) ? [[name, 'random']] : []), [name]];
  const seating = { teams: plan.teams, fixedSeats: plan.tournament.fixedSeats };
  const matchups = lineups
    .slice(name === 'random' ? -1 : 0)
    .map((lineup) => parseMatchup(variant.scenario, lineup, seating));
  session.plan = { ...plan, matchups };
}

type Found = Pick<BestAgent, 'name' | 'contests' | 'not_tried' | 'plays_poorly'>;

/** `listed` keeps its place whoever beats it. Undefined for a game that offers no choice. */
async function findBest(
  study: Study,
  variant: Variant,
  entrants: readonly string[],
  canLead: (agent: string) => boolean,
  listed?: string,
): Promise<Found | undefined> {
  const { game, players } = variant.scenario;
  const tournament = new Tournament(study, variant);
  const sizing = tournament.trialOf(['random']);
  await study.play('Finding the best agent', sizing.upTo(SIZING_GAMES));
  const sample = sizing.sample();
  if (!sample.hasSoundGames || sample.sum(COLUMN.choices).value === 0) return undefined;
  if (!(await study.train(needsOf(variant, entrants)))) return undefined;

  const reasons = new Map<string, string>();
  for (const agent of entrants) {
    const refusal = study.learners.logOf(variant, agent)?.refusal;
    if (refusal) reasons.set(agent, refusal);
    else if (
      guessWork(study, sample, new Array(players).fill(agent)) > tournament.mostWorkAGame &&
      searches(game, agent)
    )
      reasons.set(agent, 'too slow');
  }
  const field = [...entrants.filter((agent) => !reasons.has(agent)), 'random'];
  let leader = listed ?? field.find(canLead) ?? 'random';
  const formerLeaders = new Set(['random']);
  let contests: Contest[];
  for (;;) {
    formerLeaders.add(leader);
    contests = await tournament.challenge(
      leader,
      field.filter((agent) => agent !== leader && !tournament.tooSlow.has(agent)),
    );
    const [next] = contests
      .filter(({ agent, verdict }) => verdict === 'stronger' && !formerLeaders.has(agent) && canLead(agent))
      .sort((a, b) => b.comparison.measure.value - a.comparison.measure.value);
    if (!next) break;
    leader = next.agent;
  }
  for (const agent of tournament.tooSlow) reasons.set(agent, 'too slow');
  const alone = hasRivals(variant.scenario) ? undefined : tournament.trialOf([leader]).sample();
  const poor =
    leader === 'random'
      ? 'it is the only agent that could be tried'
      : whyPoor(contests, study.learners.logOf(variant, leader), alone, (agent) => !canLead(agent));
  return {
    name: leader,
    contests: contests.map(summariseContest),
    not_tried: Array.from(reasons, ([agent, reason]) => ({ agent, reason })),
    plays_poorly: listed === undefined ? poor : null,
  };
}
