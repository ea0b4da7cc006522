import type { Estimate } from '../analysis/estimate.js';
import { isShare } from '../analysis/metrics.js';
import { InputError } from '../engine/errors.js';
import { CLAIM_FORMS } from '../input/claims-file.js';
import { parseFigure } from './stopping-schedule.js';

/** That a metric lies between two bounds, of which one may be infinite. */
export interface Expectation {
  text: string;
  metric: string;
  least: number;
  most: number;
  /** Whether a value at a bound misses. */
  isStrict: boolean;
}

export interface ExpectationResult {
  text: string;
  metric: string;
  verdict: 'met' | 'missed' | 'unsettled';
  /** Null if no game had a figure for the metric. */
  estimate: Estimate | null;
  /** The games a matchup that it took. */
  games: number;
}

export function parseExpectation(written: string, place: string): Expectation {
  const text = written
    .trim()
    .replace(/^(['"])(.*)\1$/, '$2')
    .replace('≤', '<=')
    .replace('≥', '>=');
  const range = /^(.+?)\s+in\s+(.+?)\.\.(.+)$/i.exec(text);
  const [, metric, operator, bound] = /^([^<>=]+?)\s*([<>]=?)(.+)$/.exec(text) ?? [];
  const expectation: Expectation = range
    ? { text, metric: range[1], least: parseFigure(range[2]), most: parseFigure(range[3]), isStrict: false }
    : {
        text,
        metric,
        least: operator?.startsWith('<') ? Number.NEGATIVE_INFINITY : parseFigure(bound ?? ''),
        most: operator?.startsWith('>') ? Number.POSITIVE_INFINITY : parseFigure(bound ?? ''),
        isStrict: operator?.length === 1,
      };
  const beyondOne = [expectation.least, expectation.most].find((end) => end > 1 && Number.isFinite(end));
  if (beyondOne !== undefined && isShare(expectation.metric)) {
    throw new InputError(
      `${place}: ${expectation.metric} lies from 0 to 1, so it never reaches ${beyondOne}. For a percentage, write ${beyondOne}%.`,
    );
  }
  if (expectation.least <= expectation.most) return expectation;
  const equality = /[^<>]=/.test(text)
    ? ' Games can only show that a figure is near a value, so give a bound or a range.'
    : '';
  throw new InputError(`${place}: cannot read "${text}". Write it as ${CLAIM_FORMS}.${equality}`);
}

export function verdictOf(
  { least, most, isStrict }: Expectation,
  estimate: Estimate | null,
): ExpectationResult['verdict'] {
  if (!estimate) return 'unsettled';
  const { low, high } = estimate;
  if (isStrict ? low > least && high < most : low >= least && high <= most) return 'met';
  return (isStrict ? high <= least || low >= most : high < least || low > most) ? 'missed' : 'unsettled';
}
