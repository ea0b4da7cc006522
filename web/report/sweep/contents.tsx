import { lineupName } from '../../../src/analysis/agent-name.js';
import { counted, figure } from '../../../src/analysis/figures.js';
import { sweepSteps } from '../../../src/report/result-words.js';
import type { SweepResult } from '../../../src/studies/sweep/sweep-result.js';
import { findingsFigure, findingsSection } from '../findings.js';
import { lengthSection } from '../length.js';
import { type Contents, cutShort } from '../page.js';
import { awardsSection } from './awards.js';
import { forbiddenSection } from './forbidden.js';
import { depthSection, pairsSection, rankingSection } from './modifiers.js';
import { firstSeatSection, funSection, scenariosSection } from './scenarios.js';

export function sweepContents(result: SweepResult): Contents {
  const { summary, scenarios } = result;
  const games = figure(summary.total_games, 0);
  const isScored = scenarios.some(({ metrics }) => metrics.fun);
  return {
    question: 'Which modifiers make it better, and which stacks break it?',
    steps: sweepSteps(result),
    figures: [
      findingsFigure(result),
      { label: 'Fun, out of 10', value: isScored ? figure(summary.avg_game_fun) : '–', note: 'on average' },
      { label: 'Turns a game', value: figure(summary.avg_game_turns ?? summary.avg_turns), note: 'on average' },
      { label: 'Games', value: games, note: `in ${counted(scenarios.length, 'scenario')}` },
    ],
    sections: [
      findingsSection(result, 'No findings. A small or rare problem can hide from a short sweep.'),
      forbiddenSection(result),
      rankingSection(result),
      depthSection(result),
      pairsSection(result),
      funSection(result),
      firstSeatSection(result),
      lengthSection(result, scenarios, 'Over all scenarios'),
      awardsSection(result),
      scenariosSection(result),
    ],
    facts: [
      ['Suite', `${result.suite}: ${counted(scenarios.length, 'scenario')}`],
      ['Games', `${games}, and ${figure(summary.control_games, 0)} more to tell each modifier's part from the rest`],
      ['Matchups', scenarios[0].matchups.map(lineupName).join('; ')],
    ],
    leftOut: [
      ...cutShort(result.stopped),
      ...result.left_out,
      ...result.skipped.map(({ label, reason }) => `${label}: ${reason}`),
    ],
  };
}
