import { agentName } from '../analysis/agent-name.js';
import { counted, figure, percent, withInterval } from '../analysis/figures.js';
import type { BestAgent, ContestSummary, TrainingSummary } from '../studies/players/best-agent.js';

const CHOSEN = {
  tournament: 'the best agent in a short tournament',
  game: "the strongest in the game's own matchups",
};

/** Who played and how good it is known to be, for the terminal and the page alike. */
export function bestAgentSentences(best: BestAgent): string[] {
  const { name, chosen_by: chosenBy, contests, training, plays_poorly: poor } = best;
  // A user may name several agents, of which `name` is only one.
  if (chosenBy === 'user')
    return [
      'the agents that you named. No tournament tested them against others.',
      ...(training ? ['The learner taught itself the game from the rules.'] : []),
    ];
  const having = (verdict: ContestSummary['verdict']): ContestSummary[] =>
    strongestFirst(contests).filter((each) => each.verdict === verdict);
  const [stronger, level, weaker] = [having('stronger'), having('level'), having('weaker')];
  return [
    `${agentName(name)}, ${CHOSEN[chosenBy]}.`,
    ...(training ? ['It taught itself the game from the rules.'] : []),
    ...(poor ? [`It plays poorly: ${poor}. So this report makes no claim about balance.`] : []),
    ...(contests.length === 0 ? ['No tournament tested it against other agents.'] : []),
    ...(stronger.length > 0 ? [`It loses to ${firstOf(stronger)}.`] : []),
    ...(stronger.length > 0 && chosenBy === 'game'
      ? [`To see the findings with that player, add --agents ${stronger[0].agent}.`]
      : []),
    ...(weaker.length > 0 ? [`It beats ${firstOf(weaker)}.`] : []),
    ...(level.length > 0
      ? [`It is level with ${level.map(({ agent }) => agentName(agent)).join(', and with ')}.`]
      : []),
  ];
}

/** How it was trained, and which agents it never met. */
export function bestAgentNotes(best: BestAgent): string[] {
  return [...(best.training ? trainingSentences(best.training) : []), ...notTriedSentences(best)];
}

export function strongestFirst(contests: readonly ContestSummary[]): ContestSummary[] {
  return [...contests].sort((a, b) => b.estimate.value - a.estimate.value);
}

/** Completes "The other agent …". */
export function contestText({ metric, estimate }: ContestSummary, hasRange: boolean): string {
  const isLess = estimate.value < 0;
  const gap = isLess ? { value: -estimate.value, low: -estimate.high, high: -estimate.low } : estimate;
  const told = (write: (value: number) => string): string => (hasRange ? withInterval(gap, write) : write(gap.value));
  if (metric === 'win_share') return `wins ${told(percent)} against it`;
  return metric === 'score_lead'
    ? `scores ${told(figure)} ${isLess ? 'less' : 'more'}`
    : `wins ${told((value) => figure(100 * value, 0))} ${isLess ? 'fewer' : 'more'} games in 100`;
}

function firstOf([first, ...others]: readonly ContestSummary[]): string {
  const more = others.length > 0 ? `, and ${counted(others.length, 'other player')}` : '';
  return `${agentName(first.agent)}, which ${contestText(first, false)}${more}`;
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
