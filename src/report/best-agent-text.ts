import { agentName } from '../analysis/agent-name.js';
import { counted, inHundred, percent, signed, withInterval } from '../analysis/figures.js';
import type { BestAgent, ContestSummary, TrainingSummary } from '../studies/players/best-agent.js';

const MOST_NAMED = 3;
const CHOSEN = {
  tournament: 'the best agent in a short tournament',
  game: "the strongest in the game's own matchups",
  user: 'as you named it',
};

/** Who played and how good it is known to be, for the terminal and the page alike. */
export function bestAgentSentences(best: BestAgent): string[] {
  const { name, chosen_by: chosenBy, contests, training, plays_poorly: poor } = best;
  const having = (verdict: ContestSummary['verdict']): ContestSummary[] =>
    contests.filter((each) => each.verdict === verdict).sort((a, b) => b.estimate.value - a.estimate.value);
  const [stronger, level, weaker] = [having('stronger'), having('level'), having('weaker')];
  const isUntested = contests.length === 0;
  return [
    `${agentName(name)}, ${CHOSEN[chosenBy]}.`,
    ...(poor ? [`It plays poorly: ${poor}. So this report makes no claim about balance.`] : []),
    ...(isUntested ? ['No tournament tested it against other agents.'] : []),
    ...(stronger.length > 0 ? [`It loses to ${listed(stronger)}.`] : []),
    ...(stronger.length > 0 && chosenBy === 'game'
      ? [`For findings that rest on better play, add --agents ${stronger[0].agent}.`]
      : []),
    ...(weaker.length > 0 ? [`It beats ${listed(weaker)}.`] : []),
    ...(level.length > 0 ? [`It could not be told apart from ${listed(level)}.`] : []),
    ...(training ? trainingSentences(training) : []),
    ...notTriedSentences(best),
  ];
}

/** The strongest few, each with how it did. */
function listed(contests: readonly ContestSummary[]): string {
  const told = contests.slice(0, MOST_NAMED).map(({ agent, metric, estimate }) => {
    if (metric === 'win_share') return `${agentName(agent)}, which wins ${withInterval(estimate, percent)}`;
    const [what, write] = metric === 'score_lead' ? ['score', signed] : ['win rate', inHundred];
    return `${agentName(agent)}, whose ${what} differs by ${withInterval(estimate, write)}`;
  });
  const more = contests.length - told.length;
  return [...told, ...(more > 0 ? [`and ${more} more`] : [])].join('; ');
}

function trainingSentences(training: TrainingSummary): string[] {
  const { games, still_improving: isImproving, search, forced_actions: forced, missed_actions: missed } = training;
  const end = isImproving ? 'it was still improving, so better play may exist' : 'the last part showed no clear gain';
  const forcing =
    missed.length > 0
      ? `It does better when it is made to take ${missed.join(' or ')}, so it has missed something.`
      : `Making it take the ${counted(forced.length, 'kind')} of action that it seldom takes did not help it.`;
  return [
    `Its training took ${counted(games, 'game')}, and ${end}.`,
    ...(search ? [`It also searches ahead (${search}), which beat its play without search.`] : []),
    ...(forced.length > 0 ? [forcing] : []),
  ];
}

function notTriedSentences({ not_tried: notTried }: BestAgent): string[] {
  return [...new Set(notTried.map(({ reason }) => reason))].map((reason) => {
    const agents = notTried.flatMap((each) => (each.reason === reason ? [each.agent] : []));
    return `Not tried: ${agents.map(agentName).join(', ')} (${reason}).`;
  });
}
