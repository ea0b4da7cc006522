import type { TurnSpread } from '../analysis/details/curves.js';
import { figure, percent, scoreText } from '../analysis/figures.js';
import { shortList } from '../engine/names.js';
import type { RunResult } from '../studies/run/run.js';
import { luckSentences } from './result-words.js';
import { wrapped } from './terminal.js';

const MOST_CURVES = 4;
const POINTS = 4;

/** How games go: where runs end, how numbers grow, and how much is luck. */
export function flowLines(result: RunResult): string[] {
  const lost = (result.survival ?? []).map(
    ({ phase, games, lost: share }) => `phase ${phase} ends ${percent(share.value)} of ${figure(games, 0)}`,
  );
  const curves = Object.entries(result.curves ?? {})
    .slice(0, MOST_CURVES)
    .flatMap(([name, groups]) =>
      Object.entries(groups).map(
        ([group, points]) => `${name}${group === 'all' ? '' : ` of ${group}`}: ${curveText(points)}`,
      ),
    );
  const luck = luckSentences(result);
  return [
    ...(lost.length > 0 ? wrapped('Runs     ', shortList(lost, 12)) : []),
    ...curves.flatMap((text, at) => wrapped(at === 0 ? 'Typical  ' : ' '.repeat(9), text)),
    ...(luck.length > 0 ? wrapped('Luck     ', luck.join(' ')) : []),
  ];
}

function curveText(points: readonly TurnSpread[]): string {
  const shown = new Set(
    Array.from({ length: POINTS }, (_none, at) => points[Math.ceil(((at + 1) * points.length) / POINTS) - 1]),
  );
  return Array.from(shown, ({ turn, median }) => `${scoreText(median)} at turn ${turn}`).join(', ');
}
