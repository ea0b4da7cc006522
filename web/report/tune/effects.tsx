import type { JSX } from 'preact';
import { valueWriter } from '../../../src/analysis/figures.js';
import { settingText } from '../../../src/analysis/setting-text.js';
import type { Effect, GoalResult, TuneResult, VariedResult } from '../../../src/studies/tune/tune-result.js';
import { type Scale, scaleFor } from '../charts/scale.js';
import type { Section } from '../page.js';
import { metricName, rangeText } from '../wording.js';
import './effects.css';

/** The plot's edges within the picture. */
const PLOT = { left: 58, right: 270, top: 10, bottom: 140 };
const MOST_LABELS = 5;

export function effectsSection({ effects, goals, varied }: TuneResult): Section | undefined {
  if (effects.length === 0) return undefined;
  const metrics = [...new Set(effects.map(({ metric }) => metric))];
  return {
    title: 'What moves what',
    lead:
      "Each chart turns one rule while the others stay as tuned. It is a fit to the search's games, with its likely " +
      'range around it. Green is within the goal; the ring marks the rule before, and the dot after.',
    body: metrics.map((metric) => {
      const own = effects.filter((effect) => effect.metric === metric);
      const bounds = boundsOf(goals.filter((goal) => goal.metric === metric));
      const ends = own.flatMap(({ points }) => points.flatMap(({ estimate }) => [estimate.low, estimate.high]));
      // One scale for the row, so that a rule which does little looks flat.
      const scale = scaleFor([...ends, ...(bounds ?? []).filter(Number.isFinite)]);
      return (
        <div key={metric}>
          <h3>{metricName(metric)}</h3>
          <div class="effects">
            {own.map((effect, at) => (
              <Curve key={effect.key} effect={effect} rule={varied[at]} bounds={bounds} scale={scale} />
            ))}
          </div>
        </div>
      );
    }),
  };
}

function boundsOf(goals: readonly GoalResult[]): number[] | undefined {
  const least = Math.max(...goals.flatMap((goal) => goal.min ?? []));
  const most = Math.min(...goals.flatMap((goal) => goal.max ?? []));
  return least <= most && [least, most].some(Number.isFinite) ? [least, most] : undefined;
}

interface Props {
  effect: Effect;
  rule: VariedResult;
  bounds: number[] | undefined;
  scale: Scale;
}

function Curve({ effect: { key, metric, points }, rule, bounds, scale }: Props): JSX.Element {
  const write = valueWriter(metric, Math.max(...scale.ticks.map(Math.abs)));
  const numbers = points.flatMap(({ value }) => (typeof value === 'number' ? [value] : []));
  const isLine = numbers.length === points.length && points.length > MOST_LABELS;
  const share = (at: number): number =>
    isLine ? (numbers[at] - numbers[0]) / (numbers[numbers.length - 1] - numbers[0]) : (at + 0.5) / points.length;
  const x = (at: number): number => PLOT.left + share(at) * (PLOT.right - PLOT.left);
  const y = (value: number): number => PLOT.bottom - (scale.place(value) / 100) * (PLOT.bottom - PLOT.top);
  const path = (end: 'low' | 'value' | 'high'): string[] =>
    points.map(({ estimate }, at) => `${x(at)},${y(estimate[end])}`);
  const told = points.map(
    ({ value, estimate }) => `${settingText(key, value)}: ${write(estimate.value)} (${rangeText(estimate, write)})`,
  );
  const mark = (value: unknown, kind: string, radius: number): JSX.Element | undefined => {
    const at = points.findIndex((point) => JSON.stringify(point.value) === JSON.stringify(value));
    return at < 0 ? undefined : <circle class={kind} cx={x(at)} cy={y(points[at].estimate.value)} r={radius} />;
  };
  return (
    <figure class="effect">
      <svg viewBox="0 0 300 162" role="img">
        <title>{`${metricName(metric)} by ${key}\n${told.join('\n')}`}</title>
        {bounds && (
          <rect
            class="goal"
            x={PLOT.left}
            width={PLOT.right - PLOT.left}
            y={y(bounds[1])}
            height={y(bounds[0]) - y(bounds[1])}
          />
        )}
        {scale.ticks.map((tick) => (
          <g key={tick}>
            <line class="rung" x1={PLOT.left} x2={PLOT.right} y1={y(tick)} y2={y(tick)} />
            <text x={PLOT.left - 8} y={y(tick) + 4} text-anchor="end">
              {write(tick)}
            </text>
          </g>
        ))}
        {isLine && <polygon class="doubt" points={[...path('low'), ...path('high').reverse()].join(' ')} />}
        {isLine && <polyline class="fit" points={path('value').join(' ')} />}
        {points.map(({ value, estimate }, at) => (
          <g key={at}>
            {!isLine && <line class="whisker" x1={x(at)} x2={x(at)} y1={y(estimate.low)} y2={y(estimate.high)} />}
            {!isLine && (
              <line class="fit" x1={x(at) - 12} x2={x(at) + 12} y1={y(estimate.value)} y2={y(estimate.value)} />
            )}
            {(points.length <= MOST_LABELS || at === 0 || at === points.length - 1) && (
              <text x={x(at)} y={PLOT.bottom + 17} text-anchor="middle">
                {settingText(key, value)}
              </text>
            )}
          </g>
        ))}
        {mark(rule.before, 'before', 6)}
        {mark(rule.after, 'after', 3.5)}
      </svg>
      <figcaption>{key}</figcaption>
    </figure>
  );
}
