import { splitAgent } from '../agents/agent-text.js';
import { counted } from './figures.js';

/** What to call an agent in a sentence. */
export function agentName(agent: string): string {
  const { name, settings } = splitAgent(agent);
  const budget = settings.findLast(({ key }) => key === undefined || key === 'nodes' || key === 'simulations')?.value;
  const hasOtherSettings = settings.length > Number(budget !== undefined);
  if (agent === 'learner:copy=2') return 'a second learner';
  const effort = (verb: string, noun: string): string =>
    budget ? ` (it ${verb} ${counted(Number(budget), noun)} before each move)` : '';
  if (name === 'mcts') return `the search ${agent}${effort('imagines', 'game')}`;
  const plain = new Map([
    ['random', 'random play'],
    ['stubborn', 'a player with fixed favourites'],
    ['greedy', 'a one-move search'],
    ['easy', 'an easy search'],
    ['medium', 'a medium search'],
    ['hard', 'a hard search'],
    ['learner', 'the learner'],
    ['minimax', `a look-ahead search${effort('checks', 'position')}`],
  ]).get(name);
  if (plain === undefined) return `the script ${agent}`;
  return hasOtherSettings ? `${plain} (${agent})` : plain;
}

export function lineupName({ agents }: { agents: readonly string[] }): string {
  return [...new Set(agents)].map(agentName).join(' against ');
}
