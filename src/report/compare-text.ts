import { matchupText } from '../agents/matchup.js';
import { agentIn } from '../analysis/agent-metric.js';
import { beforeAndAfter, counted } from '../analysis/figures.js';
import type { MetricChange } from '../studies/compare/change.js';
import type { CompareResult } from '../studies/compare/compare.js';
import {
  capLines,
  findingLines,
  funCaveatLines,
  gameTurnsLines,
  leftOutLines,
  playerLines,
  RANGES_OF_CHANGES,
  whatToDo,
} from './findings-text.js';
import { deltaWriterFor, estimateCells, sizeOf } from './metric-text.js';
import { compareSteps, settlingText } from './result-words.js';
import { heading, page, table, wrapped } from './terminal.js';

const MOST_SEATS_SHOWN = 6;
const TRAINING_LUCK = 'Each side has its own learners, trained apart. The ranges cover how much those differ.';
const SEAT_GAP = "seat_gap is the best seat's win rate minus the worst seat's, less what luck alone would give.";
const POOLED =
  'These figures pool all the matchups. To see the figures of one matchup, give only that one to --agents.';

export function compareText(result: CompareResult): string {
  const { game, games, seed, players, matchups, metrics, findings, stopped, best_agent, can_judge_fun } = result;
  const { left_out: leftOut, side_names: names } = result;
  const agents = matchups.map(matchupText).join('; ');
  const isOfAgent = (name: string): boolean => agentIn(name) !== undefined;
  const isShown = (name: string, { a, b, verdict }: MetricChange): boolean =>
    (a.value !== 0 || b.value !== 0 || isOfAgent(name)) &&
    (players <= MOST_SEATS_SHOWN || !/^(win_rate|among_winners_rate|score)\./.test(name) || verdict !== 'unsettled');
  const rows = Object.entries(metrics)
    .filter(([name, change]) => isShown(name, change))
    .sort(([first], [second]) => Number(isOfAgent(second)) - Number(isOfAgent(first)))
    .map(([name, change]) => {
      const delta = estimateCells(change.delta, deltaWriterFor(name, sizeOf(change.delta)));
      return [name, ...beforeAndAfter(name, change.a.value, change.b.value), ...delta, verdictText(change)];
    });

  return page([
    [heading(`${game}: ${counted(games, 'game')} a side on the same seeds (${agents}), seed ${seed}`)],
    names ? [...wrapped('Before: ', names.a), ...wrapped('After:  ', names.b)] : [],
    whatToDo(compareSteps(result, (metric) => metric)),
    playerLines(result),
    findings.flatMap((finding) => findingLines(finding)),
    games > 0 ? table([['metric', 'before', 'after', 'change', '', 'it is now'], ...rows], 'lrrrll') : [],
    [
      ...(matchups.length > 1 ? [best_agent?.training ? TRAINING_LUCK : POOLED] : []),
      ...capLines(stopped),
      ...leftOutLines(leftOut),
      ...gameTurnsLines({ metrics }),
      ...(rows.some(([name]) => name === 'seat_gap') ? [SEAT_GAP] : []),
      RANGES_OF_CHANGES,
      ...funCaveatLines({ can_judge_fun }),
    ],
  ]);
}

function verdictText({ verdict, games_to_settle: games }: MetricChange): string {
  if (verdict !== 'unsettled') return verdict === 'same' ? 'the same' : verdict;
  return ['not settled', settlingText(games)].filter(Boolean).join(': ');
}
