import { percent } from '../analysis/figures.js';
import { total } from '../analysis/measure.js';
import { addSamples, noTimeSpent, type TimeSpent } from './profiler.js';

const MOST_LISTED = 8;
const LEAST_SHARE_LISTED = 0.005;

/** Where the time of all workers went, as lines for a terminal. */
export function profileLines(workers: readonly TimeSpent[]): string[] {
  const spent = noTimeSpent();
  for (const each of workers) {
    for (const kind of ['entered', 'innermost'] as const)
      for (const [name, samples] of each[kind]) addSamples(spent[kind], name, samples);
    spent.playproof += each.playproof;
    spent.garbage += each.garbage;
  }
  const game = total([...spent.entered.values()]);
  const all = Math.max(1, game + spent.playproof + spent.garbage);
  const line = (samples: number, text: string): string => `${percent(samples / all).padStart(8)}  ${text}`;
  const slowest = (counts: Map<string, number>): string[] =>
    [...counts]
      .filter(([, samples]) => samples / all >= LEAST_SHARE_LISTED)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_LISTED)
      .map(([name, samples]) => line(samples, name));
  const listed = (title: string, lines: string[]): string[] => (lines.length > 0 ? [title, ...lines] : []);
  return [
    'Where the time went:',
    line(game, "the game's functions"),
    line(spent.playproof, "Playproof's agents, training and records"),
    line(spent.garbage, 'freeing memory, for both'),
    ...listed('The functions that Playproof calls, each with all that it calls:', slowest(spent.entered)),
    ...listed('The slowest functions, each by itself:', slowest(spent.innermost)),
  ];
}
