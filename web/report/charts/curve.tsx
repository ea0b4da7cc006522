import type { JSX } from 'preact';
import type { Curves, TurnSpread } from '../../../src/analysis/details/curves.js';
import { scoreText } from '../../../src/analysis/figures.js';
import { scaleFor } from './scale.js';

const GROUPS: Record<string, string> = { winners: 'winners', losers: 'losers', all: 'all players' };

/** A line for the median of each group, in a band that holds eight games in ten. `unit` is what runs along it. */
export function CurveChart({ groups, unit }: { groups: Curves[string]; unit: string }): JSX.Element {
  const lines = Object.entries(groups);
  const all = lines.flatMap(([, points]) => points);
  const x = scaleFor(all.map(({ turn }) => turn));
  const y = scaleFor(all.flatMap(({ low, high }) => [low, high]));
  const path = (points: readonly TurnSpread[], part: 'low' | 'median' | 'high'): string =>
    points.map((point) => `${x.place(point.turn)},${100 - y.place(point[part])}`).join(' ');
  const told = lines.map(
    ([group, points]) => `${GROUPS[group]} reach ${points.at(-1)?.median} by ${unit} ${points.at(-1)?.turn}`,
  );
  return (
    <figure>
      <div class="curve-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={told.join('; ')}>
          {y.ticks.map((tick) => (
            <line key={tick} x1={0} x2={100} y1={100 - y.place(tick)} y2={100 - y.place(tick)} />
          ))}
          {lines.map(([group, points]) => (
            <g key={group} data-group={group}>
              <polygon points={`${path(points, 'high')} ${path([...points].reverse(), 'low')}`} />
              <polyline points={path(points, 'median')} />
            </g>
          ))}
        </svg>
        {y.ticks.map((tick) => (
          <span key={tick} class="y" style={{ bottom: `${y.place(tick)}%` }}>
            {scoreText(tick)}
          </span>
        ))}
        {x.ticks.map((tick) => (
          <span key={tick} class="x" style={{ left: `${x.place(tick)}%` }}>
            {scoreText(tick)}
          </span>
        ))}
      </div>
      <p class="axis-name">{unit} →</p>
      <figcaption>
        {lines.map(([group]) => (
          <span key={group}>
            <i class="key-curve" data-group={group} /> {GROUPS[group]}
          </span>
        ))}
        <span>The line is a typical game. The band holds 8 games in 10.</span>
      </figcaption>
    </figure>
  );
}
