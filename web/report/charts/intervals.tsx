import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Estimate } from '../../../src/analysis/estimate.js';
import type { Writer } from '../../../src/analysis/figures.js';
import { excludes, rangeText } from '../wording.js';
import { type Scale, scaleFor } from './scale.js';

export interface IntervalRow {
  label: string;
  note?: string;
  estimate: Estimate | null;
  /** For a row in units of its own, which then has a scale of its own around the reference. */
  write?: Writer;
  verdict?: ComponentChildren;
}

interface Props {
  rows: readonly IntervalRow[];
  /** The units of all rows, if they share them. */
  write?: Writer;
  /** The value that the rows are held against, and what it means. */
  reference?: { value: number; label: string };
  /** Values that the scale must reach. */
  span?: readonly number[];
  /** Further rows wait behind a button: the last ones or, with `keepsEnds`, those in the middle. */
  most?: number;
  keepsEnds?: boolean;
  /** What the scale measures. */
  axis?: string;
}

export const NO_CHANGE = { value: 0, label: 'no change' };

/** Estimates as dots, with their ranges as bars. */
export function Intervals({ rows, write, reference, span = [], most = 30, keepsEnds, axis }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const ends = rows.flatMap(({ estimate }) => (estimate ? [estimate.low, estimate.high] : []));
  const shared = write && scaleFor([...ends, ...span, ...(reference ? [reference.value] : [])]);
  const isShown = (_row: IntervalRow, at: number): boolean =>
    showsAll || (keepsEnds ? at < most / 2 || at >= rows.length - most / 2 : at < most);
  return (
    <figure class="intervals" data-verdicts={rows.some(({ verdict }) => verdict)}>
      {shared && (
        <div class="interval-row axis" aria-hidden="true">
          {axis && <div class="label">{axis}</div>}
          <div class="track">
            {shared.ticks.map((tick) => (
              <span key={tick} style={{ left: `${shared.place(tick)}%` }}>
                {tickText(write(tick))}
              </span>
            ))}
          </div>
        </div>
      )}
      <ul>
        {rows.filter(isShown).map((row, at) => (
          <Row key={at} row={row} write={row.write ?? write ?? String} shared={shared} reference={reference?.value} />
        ))}
      </ul>
      {rows.length > most && (
        <button type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${rows.length}${keepsEnds ? ': the middle ones are hidden' : ''}`}
        </button>
      )}
      {reference && (
        <figcaption>
          <span>
            <i class="key-line" /> {reference.label}
          </span>
          <span>
            <i class="dot" /> clearly off that line
          </span>
          <span>
            <i class="dot hollow" /> could be luck
          </span>
          <span>
            <i class="key-range" /> likely range
          </span>
        </figcaption>
      )}
    </figure>
  );
}

/** Ticks are round numbers, so they need no trailing zeros. */
function tickText(written: string): string {
  return written
    .replace(/(\.\d*[1-9])0+(?!\d)|\.0+(?!\d)/, '$1')
    .replace(/^\+0(?![.\d])| in 100$/g, (part) => (part === '+0' ? '0' : ''));
}

interface RowProps {
  row: IntervalRow;
  write: Writer;
  shared: Scale | undefined;
  reference: number | undefined;
}

function Row({ row: { label, note, estimate, verdict }, write, shared, reference }: RowProps): JSX.Element {
  const reach = estimate ? Math.max(-estimate.low, estimate.high) : 0;
  const { place } = shared ?? scaleFor([-reach, reach]);
  const isUnclear = estimate && reference !== undefined && !excludes(estimate, reference);
  return (
    <li class="interval-row">
      <div class="label">
        {label} {note && <small>{note}</small>}
      </div>
      <div class="track" aria-hidden="true">
        {shared?.ticks.map((tick) => (
          <i key={tick} class="tick" style={{ left: `${place(tick)}%` }} />
        ))}
        {reference !== undefined && <i class="reference" style={{ left: `${place(reference)}%` }} />}
        {estimate && (
          <>
            <i class="range" style={{ left: `${place(estimate.low)}%`, right: `${100 - place(estimate.high)}%` }} />
            <i class={isUnclear ? 'dot hollow' : 'dot'} style={{ left: `${place(estimate.value)}%` }} />
          </>
        )}
      </div>
      <div class="value">{estimate ? <Figure estimate={estimate} write={write} /> : <small>no figure</small>}</div>
      {verdict && <div class="outcome">{verdict}</div>}
    </li>
  );
}

/** A value over its range. */
export function Figure({ estimate, write }: { estimate: Estimate | null | undefined; write: Writer }): JSX.Element {
  if (!estimate) return <small>–</small>;
  return (
    <>
      <b>{write(estimate.value)}</b> <small>{rangeText(estimate, write)}</small>
    </>
  );
}
