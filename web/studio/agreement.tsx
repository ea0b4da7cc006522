import type { JSX } from 'preact';
import { counted, figure } from '../../src/analysis/figures.js';
import { total } from '../../src/analysis/measure.js';
import type { ReplayEntry } from '../../src/live/studio/replay-browser.js';
import { Remark } from './ratings.js';
import { hrefOf } from './route.js';

const MOST_SHOWN = 5;

const mean = (values: readonly number[]): number => total(values) / values.length;

export function meanRating({ ratings }: ReplayEntry): number | undefined {
  return ratings.length > 0 ? mean(ratings.map(({ score }) => score)) : undefined;
}

interface AgreementProps {
  entries: ReplayEntry[];
  titleOf(entry: ReplayEntry): string;
}

/** People's ratings beside the model's scores for the same games, the widest gaps first. */
export function Agreement({ entries, titleOf }: AgreementProps): JSX.Element | null {
  const rated = entries
    .flatMap((entry) => {
      const [people, model] = [meanRating(entry), entry.fun];
      return people === undefined || model === undefined ? [] : [{ entry, people, model, gap: people - model }];
    })
    .sort((a, b) => Math.abs(b.gap) - Math.abs(a.gap));
  if (rated.length === 0) return null;
  const meanOf = (side: 'people' | 'model'): string => figure(mean(rated.map((each) => each[side])), 1);
  return (
    <section class="card">
      <h2>Where people and the model disagree most</h2>
      <p class="muted">
        Over {counted(rated.length, 'rated game')}, people (●) gave {meanOf('people')} and the model (◇){' '}
        {meanOf('model')}, out of 10. The model only counts mechanics: where they differ, believe the people.
      </p>
      <ol class="gaps">
        {rated.slice(0, MOST_SHOWN).map(({ entry, people, model, gap }) => (
          <li key={entry.id}>
            <div>
              <a href={hrefOf('replays', entry.id)}>{titleOf(entry)}</a>
              {entry.ratings.map((rating, at) => rating.remark && <Remark key={at} rating={rating} />)}
            </div>
            <div>
              <div class="gap" aria-hidden="true">
                <i style={{ left: `${Math.min(people, model) * 10}%`, width: `${Math.abs(gap) * 10}%` }} />
                <span class="mark model" style={{ left: `${model * 10}%` }} />
                <span class="mark" style={{ left: `${people * 10}%` }} />
              </div>
              <small>
                People {figure(people, 1)}, model {figure(model, 1)}:{' '}
                <b>
                  {figure(Math.abs(gap), 1)} {gap < 0 ? 'less' : 'more'} fun than it says
                </b>
              </small>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
