import { matchupText } from '../agents/matchup.js';
import { counted } from '../analysis/figures.js';
import { FUN_CAVEAT } from '../analysis/fun-model.js';
import type { MetricChange } from '../studies/compare/change.js';
import type { CompareResult } from '../studies/compare/compare.js';
import { capLines, findingLines, gameTurnsLines, leftOutLines, playerLines } from './findings-text.js';
import { deltaWriterFor, estimateCells, sizeOf, writerFor } from './metric-text.js';
import { heading, page, table } from './terminal.js';

const MOST_SEATS_SHOWN = 6;
const TRAINING_LUCK = 'Each side has its own learners, trained apart. The ranges cover how much those differ.';

export function compareText({
  game,
  games,
  seed,
  players,
  matchups,
  metrics,
  findings,
  stopped,
  left_out: leftOut,
  best_agent,
}: CompareResult): string {
  const agents = matchups.map(matchupText).join('; ');
  const isShown = (name: string, { a, b, verdict }: MetricChange): boolean =>
    (a.value !== 0 || b.value !== 0) &&
    (players <= MOST_SEATS_SHOWN || !/^(win_rate|among_winners_rate|score)\./.test(name) || verdict !== 'unsettled');
  const rows = Object.entries(metrics)
    .filter(([name, change]) => isShown(name, change))
    .map(([name, change]) => {
      const write = writerFor(name, sizeOf(change.a));
      const delta = estimateCells(change.delta, deltaWriterFor(name, sizeOf(change.delta)));
      return [name, write(change.a.value), write(change.b.value), ...delta, verdictText(change)];
    });
  const isIdentical = games > 0 && Object.values(metrics).every(({ verdict }) => verdict === 'same');
  return page([
    [heading(`${game}: ${counted(games, 'game')} a side on the same seeds (${agents}), seed ${seed}`)],
    playerLines({ best_agent }),
    findings.flatMap((finding) => findingLines({ ...finding, text: `On ${finding.subject}, ${finding.text}` })),
    games > 0
      ? table([['metric', 'A', 'B', 'B - A', '', 'B is'], ...rows], 'lrrrll')
      : ['Side B has played no game yet, so there is nothing to compare.'],
    [
      ...(isIdentical
        ? [
            'The two sides played the very same games. Side B changes with --vs, --vs-with, --vs-rules or a second game.',
          ]
        : []),
      ...(best_agent?.training && matchups.length > 1 ? [TRAINING_LUCK] : []),
      ...capLines(stopped),
      ...leftOutLines(leftOut),
      ...gameTurnsLines({ metrics }),
      'Ranges are 95% intervals, each by itself; differences in rates are points.',
      FUN_CAVEAT,
    ],
  ]);
}

function verdictText({ verdict, games_to_settle: games }: MetricChange): string {
  if (verdict !== 'unsettled') return verdict === 'same' ? 'the same' : verdict;
  return games ? `not settled: it would take about ${counted(games, 'game')}` : 'not settled';
}
