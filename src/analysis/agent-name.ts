import { counted } from './figures.js';

/** What to call an agent in a sentence. */
export function agentName(agent: string): string {
  const [name, ...settings] = agent.split(':');
  const budget = settings.map((each) => /^(?:nodes=|simulations=)?(\d+)$/.exec(each)?.[1]).find(Boolean);
  const told = settings.length - Number(budget !== undefined);
  if (name === 'learner' && settings.join() === 'copy=2') return 'a second learner';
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
  return told > 0 ? `${plain} (${agent})` : plain;
}

export function lineupName({ agents }: { agents: readonly string[] }): string {
  return [...new Set(agents)].map(agentName).join(' against ');
}
