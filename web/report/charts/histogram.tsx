import type { JSX } from 'preact';
import { counted, figure } from '../../../src/analysis/figures.js';
import type { Bin } from '../../../src/analysis/histogram.js';
import { sentenceCase } from '../wording.js';

const MOST_LABELS = 8;

export function binText({ from, to }: Bin, unit: string): string {
  return from === to
    ? `${edgeText(from)} ${unit}${from === 1 ? '' : 's'}`
    : `${edgeText(from)} to ${edgeText(to)} ${unit}s`;
}

function edgeText(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: 6 });
}

interface HistogramProps {
  bins: readonly Bin[];
  /** What the bins count, such as `turn`. */
  unit: string;
  caption: string;
}

export function Histogram({ bins, unit, caption }: HistogramProps): JSX.Element {
  const tallest = Math.max(...bins.map(({ games }) => games));
  const every = Math.ceil(bins.length / MOST_LABELS);
  const last = bins[bins.length - 1];
  const tail = Math.abs(last.to - last.from - (bins[0].to - bins[0].from)) < 1e-6 ? undefined : last;
  const labelOf = (bin: Bin, at: number): string => {
    if (bin === tail) return `${edgeText(bin.from)}+`;
    const crowdsTail = tail !== undefined && bins.length - 1 - at < every;
    return at % every === 0 && !crowdsTail ? edgeText(bin.from) : '';
  };
  return (
    <figure>
      <ol class="histogram">
        {bins.map((bin, at) => {
          const told = `${binText(bin, unit)}: ${counted(bin.games, 'game')}`;
          return (
            <li key={bin.from} title={told} aria-label={told} data-turns={labelOf(bin, at)}>
              {bin.games > 0 && (
                <i
                  class={bin.games === tallest ? 'tallest' : undefined}
                  style={{ height: `${(100 * bin.games) / tallest}%` }}
                  data-games={figure(bin.games, 0)}
                />
              )}
            </li>
          );
        })}
      </ol>
      <p class="axis-name">{sentenceCase(unit)}s →</p>
      <figcaption>
        {caption} {tail && `The last bar holds all those of ${binText(tail, unit)}.`}
      </figcaption>
    </figure>
  );
}
