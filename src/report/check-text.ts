import { counted } from '../analysis/figures.js';
import type { CheckResult, Problem } from '../studies/check.js';
import { printable } from './printable.js';
import { heading, page, wrapped } from './terminal.js';

const MOST_FRAMES = 4;

export function checkText({ game, seed, games, problems, notes }: CheckResult): string {
  const played = `${counted(games, 'game')} from seed ${seed}`;
  const verdict =
    problems.length === 0
      ? `${game} kept the contract in ${played}.`
      : `${game} has ${counted(problems.length, 'problem')}, found in ${played}.`;
  return page([
    [heading(verdict)],
    ...problems.map(problemLines),
    notes.flatMap((note) => wrapped('Note: ', note)),
    problems.length > 0 ? ['One problem can hide another, so check again once these are fixed.'] : [],
  ]);
}

function problemLines({ kind, text, trace, replay }: Problem): string[] {
  return [
    heading(kind),
    ...wrapped('  ', text),
    ...trace.slice(0, MOST_FRAMES).map((frame) => `    ${printable(frame)}`),
    `  To see it again: ${printable(replay)}`,
  ];
}
