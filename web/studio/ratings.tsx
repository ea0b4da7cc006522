import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../../src/analysis/figures.js';
import type { ReplayEntry } from '../../src/live/studio/replay-browser.js';
import type { Rating } from '../../src/live/studio/replay-store.js';
import { Fault } from './fault.js';
import { ask, useAnswer, useAttempt } from './link.js';

const SCORES = Array.from({ length: 11 }, (_none, score) => score);

export function useEntry(id: string, version: string): ReplayEntry | undefined {
  return useAnswer('entries', {}, version).answer?.find((each) => each.id === id);
}

interface RatingsProps {
  entry: ReplayEntry;
  /** Who is likely to give the first rating. */
  name?: string;
}

/** Takes the ratings of one game. The model's score is held back until there is one, so that it sways nobody. */
export function Ratings({ entry: { id, ratings, fun }, name }: RatingsProps): JSX.Element {
  const [attempt, fault] = useAttempt();
  /** `was` is the rating that the form corrects. */
  const [form, setForm] = useState<{ was?: Rating } | undefined>(undefined);
  const isAsking = form !== undefined || ratings.length === 0;
  const was = form?.was;

  async function save(rating: Rating): Promise<void> {
    await (was ? ask('changeRating', { id, was, rating }) : ask('rate', { id, rating }));
    setForm(undefined);
  }

  async function remove(rating: Rating): Promise<void> {
    await ask('changeRating', { id, was: rating });
    setForm(undefined);
  }

  return (
    <div class="stack ratings">
      {ratings.length > 0 && (
        <div>
          <h2>Ratings</h2>
          {ratings.map((rating, at) => (
            <Remark key={at} rating={rating}>
              <button type="button" class="tag" onClick={() => setForm({ was: rating })}>
                Edit
              </button>
            </Remark>
          ))}
          {fun !== undefined && (
            <p class="remark">
              <b class="score model">{figure(fun, 1)}</b> <span class="muted">The model’s fun score</span>
            </p>
          )}
        </div>
      )}
      {isAsking ? (
        <RatingForm
          key={JSON.stringify([was, ratings.length === 0])}
          start={was ?? (ratings.length === 0 ? { by: name } : {})}
          onSave={(rating) => attempt(() => save(rating))}
        >
          {was && (
            <button type="button" onClick={() => attempt(() => remove(was))}>
              Remove rating
            </button>
          )}
          {form && (
            <button type="button" onClick={() => setForm(undefined)}>
              Cancel
            </button>
          )}
        </RatingForm>
      ) : (
        <button type="button" onClick={() => setForm({})}>
          Add a rating
        </button>
      )}
      <Fault text={fault} />
    </div>
  );
}

interface RatingFormProps {
  start: Partial<Rating>;
  onSave(rating: Rating): void;
  /** More buttons. */
  children: ComponentChildren;
}

function RatingForm({ start, onSave, children }: RatingFormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const textOf = (field: string): string | undefined => String(form.get(field)).trim() || undefined;
    onSave({ score: Number(form.get('score')), remark: textOf('remark'), by: textOf('by') });
  }
  return (
    <form class="stack" onSubmit={submit}>
      <fieldset class="scale">
        <legend>How much fun was it?</legend>
        {SCORES.map((score) => (
          <label key={score}>
            <input type="radio" name="score" value={score} defaultChecked={score === start.score} required />
            <span>{score}</span>
          </label>
        ))}
      </fieldset>
      <textarea
        name="remark"
        aria-label="Remark"
        placeholder="A remark (optional)"
        rows={2}
        maxLength={2000}
        defaultValue={start.remark}
      />
      <div class="row">
        <input name="by" aria-label="Your name" placeholder="Your name" maxLength={60} defaultValue={start.by} />
        <button type="submit">Save rating</button>
        {children}
      </div>
    </form>
  );
}

export function Remark({
  rating: { score, remark, by },
  children,
}: {
  rating: Rating;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <p class="remark">
      <b class="score">{score}</b>
      <span>
        {remark && <q>{remark}</q>} <bdi class="muted">{by ?? (remark ? '' : 'A person')}</bdi> {children}
      </span>
    </p>
  );
}
