import { type Band, COMPONENTS, type Component, type FunSettings } from '../engine/fun-settings.js';
import { UNFINISHED } from '../engine/match.js';
import { scoreBand } from './band.js';
import { blankColumn, type ColumnSet } from './column-set.js';
import { COLUMN, ROW_ENDINGS, type RowEnding } from './columns.js';
import { GAPS } from './fairness.js';
import { averageOf, combine, isMeasured, type Measure, ratioOf, total, UNMEASURED } from './measure.js';
import type { Sample } from './sample.js';

type Scope = 'game' | 'phase';

/** Fun settings with nothing left out. */
export interface FunModel {
  weights: Record<Component, number>;
  endings: Required<NonNullable<FunSettings['endings']>>;
  game: Record<Component, Record<string, Band>>;
  phase: Record<Component, Record<string, Band>>;
}

const DEFAULT_BANDS: FunModel['game'] = {
  length: {},
  progression: { lead_changes: { hard_min: 0, sweet_min: 2 } },
  complexity: { events_per_turn: { hard_min: 0, sweet_min: 0.3 } },
  resolution: {},
  fairness: { among_winners_gap: { sweet_max: 0.15, hard_max: 0.8 } },
};

export const DEFAULT_FUN: FunModel = {
  weights: { length: 0.2, progression: 0.2, complexity: 0.15, resolution: 0.3, fairness: 0.15 },
  endings: { win: 1, loss: 1, draw: 0.5, next_phase: 0.6 },
  game: DEFAULT_BANDS,
  phase: DEFAULT_BANDS,
};

export const FUN_CAVEAT = 'The fun score counts mechanics. It cannot say whether a game feels good: play it.';

/** A solo game has no gap between seats. It is fair if it can be both won and lost. */
const CHALLENGE: Band = { hard_min: 0, sweet_min: 0.1, sweet_max: 0.9, hard_max: 1 };

export const TOO_LITTLE_FOR_FUN =
  'Too little is measured to judge the fun of this game, so no advice rests on its fun score. To judge it, say what length and what figures you are after, with --fun or in the game. See docs/reference/fun.md.';

/** With no rivals and no bands of its own, a game is scored only on whether it ends, has events, and can be won. */
export function canJudgeFun(model: FunModel, hasRivals: boolean): boolean {
  return (
    hasRivals ||
    COMPONENTS.some(
      (component) =>
        model.game[component] !== DEFAULT_BANDS[component] || model.phase[component] !== DEFAULT_BANDS[component],
    )
  );
}

/** A game that ends at once, or never ends, scores low on these however many effects it has. */
const FADING: readonly Component[] = ['progression', 'complexity', 'resolution'];
const TURNS_TO_COUNT_IN_FULL = 5;
/** Stands for the worth of the ending, which `resolution` scores without a band. */
const ENDING = '';

export function withFunSettings(model: FunModel, settings: FunSettings = {}): FunModel {
  return {
    weights: { ...model.weights, ...settings.weights },
    endings: { ...model.endings, ...settings.endings },
    game: { ...model.game, ...settings.game },
    phase: { ...model.phase, ...settings.phase },
  };
}

/** Adds to the column set each row's score on each band. Fairness is left, since it belongs to a set of games. */
export function scoreRows(recorded: ColumnSet, model: FunModel, scope: Scope): void {
  const { columns, rows } = recorded;
  const endings = columns.get(COLUMN.ending) as Float64Array;
  const turns = columns.get(COLUMN.metric('turns')) as Float64Array;
  const isFinished = ROW_ENDINGS.map((ending) => !UNFINISHED.some((each) => each === ending));
  const worths: Partial<Record<RowEnding, number>> = { ...model.endings, scored: model.endings.win };
  const worth = ROW_ENDINGS.map((ending) => worths[ending] ?? 0);
  const merit = new Float64Array(rows);

  for (const component of COMPONENTS) {
    const parts = partsOf(model, scope, component);
    const fades = FADING.includes(component);
    const weight = model.weights[component] / parts.length;
    for (const [metric, written] of parts) {
      const values = metric === ENDING ? endings : columns.get(COLUMN.metric(metric));
      if (!values) continue;
      const band = {
        sweet_min: written.sweet_min,
        sweet_max: written.sweet_max,
        hard_min: written.hard_min,
        hard_max: written.hard_max,
      };
      const scores = blankColumn(rows);
      for (let row = 0; row < rows; row++) {
        if (Number.isNaN(values[row])) continue;
        const fade = !fades ? 1 : isFinished[endings[row]] ? (turns[row] - 1) / (TURNS_TO_COUNT_IN_FULL - 1) : 0;
        const score = metric === ENDING ? worth[endings[row]] : scoreBand(values[row], band);
        scores[row] = score * Math.max(0, Math.min(1, fade));
        merit[row] += weight * scores[row];
      }
      columns.set(COLUMN.band(component, metric), scores);
    }
  }
  columns.set(COLUMN.merit, merit);
}

function partsOf(model: FunModel, scope: Scope, component: Component): [metric: string, band: Band][] {
  const bands = Object.entries(model[scope][component]);
  return component === 'resolution' ? [[ENDING, {}], ...bands] : bands;
}

export type Components = Record<Component, Measure>;

/** Each is the mean of its bands, or unmeasured if it has none. Gaps are those of the whole `scenario`. */
export function componentsOf(sample: Sample, model: FunModel, scenario: Sample = sample): Components {
  const scoreOf = (component: Component, [metric, band]: [string, Band]): Measure => {
    const gap = GAPS.get(metric)?.(scenario);
    if (gap) return isMeasured(gap) ? combine([gap], ([value]) => scoreBand(value, band)) : UNMEASURED;
    const column = COLUMN.band(component, metric);
    return ratioOf(sample.sum(column), sample.count(column));
  };
  const measures = COMPONENTS.map((component) => {
    const scores = partsOf(model, sample.scope, component).map((part) => scoreOf(component, part));
    if (component === 'fairness' && model[sample.scope].fairness === DEFAULT_BANDS.fairness)
      scores.push(challengeOf(scenario));
    return [component, { ...averageOf(scores), range: [0, 1] }];
  });
  return Object.fromEntries(measures);
}

/** By the last matchup, which is the strongest. Only a whole solo game that ends in a win or a loss has this score. */
function challengeOf(scenario: Sample): Measure {
  const best = scenario.byMatchup().at(-1);
  if (!best || best.players > 1 || best.scope !== 'game') return UNMEASURED;
  const ended = [best.sum(COLUMN.ended('win')), best.sum(COLUMN.ended('loss'))];
  return combine(ended, ([won, lost]) => (won + lost > 0 ? scoreBand(won / (won + lost), CHALLENGE) : Number.NaN));
}

/** From 0 to 10. The weight of a component that is not set is shared among the others. */
export function funOf(components: Components, { weights }: FunModel): Measure {
  const set = COMPONENTS.filter((component) => isMeasured(components[component]));
  const weight = total(set.map((component) => weights[component]));
  const fun = combine(
    set.map((component) => components[component]),
    (scores) => (10 * total(scores.map((score, at) => score * weights[set[at]]))) / weight,
  );
  return { ...fun, range: [0, 10] };
}
