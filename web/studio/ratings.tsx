import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure } from '../../src/analysis/figures.js';
import type { Rating } from '../../src/live/studio/replay-store.js';
import { Fault } from './fault.js';
import { ask, useAnswer, useAttempt } from './link.js';

const SCORES = Array.from({ length: 11 }, (_none, score) => score);

interface RatingsProps {
  id: string;
  version: string;
  name?: string;
}

/** Takes a rating of one game. The model's score is held back until there is one, so that it sways nobody. */
export function Ratings({ id, version, name = '' }: RatingsProps): JSX.Element {
  const entry = useAnswer('entries', {}, version).answer?.find((each) => each.id === id);
  const [attempt, fault] = useAttempt();
  const [isWanted, setIsWanted] = useState<boolean | undefined>(undefined);
  const ratings = entry?.ratings ?? [];

  function submit(event: Event): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const textOf = (field: string): string | undefined => String(form.get(field)).trim() || undefined;
    const rating = { score: Number(form.get('score')), remark: textOf('remark'), by: textOf('by') };
    setIsWanted(false);
    attempt(() =>
      ask('rate', { id, rating }).catch((error) => {
        setIsWanted(true);
        throw error;
      }),
    );
  }

  const isAsking = isWanted ?? ratings.length === 0;
  return (
    <div class="stack ratings">
      {ratings.length > 0 && (
        <div>
          <h2>Ratings</h2>
          <Remarks ratings={ratings} />
          {entry?.fun !== undefined && (
            <p class="remark">
              <b class="score model">{figure(entry.fun, 1)}</b> <span class="muted">The model’s fun score</span>
            </p>
          )}
        </div>
      )}
      <form class="stack" hidden={!isAsking} onSubmit={submit}>
        <fieldset class="scale">
          <legend>How much fun was it?</legend>
          {SCORES.map((score) => (
            <label key={score}>
              <input type="radio" name="score" value={score} required />
              <span>{score}</span>
            </label>
          ))}
        </fieldset>
        <textarea name="remark" aria-label="Remark" placeholder="A remark (optional)" rows={2} maxLength={2000} />
        <div class="row">
          <input name="by" aria-label="Your name" placeholder="Your name" maxLength={60} defaultValue={name} />
          <button type="submit">Save rating</button>
        </div>
      </form>
      {!isAsking && (
        <button type="button" onClick={() => setIsWanted(true)}>
          Add a rating
        </button>
      )}
      <Fault text={fault} />
    </div>
  );
}

export function Remarks({ ratings }: { ratings: Rating[] }): JSX.Element {
  return (
    <>
      {ratings.map(({ score, remark, by }, at) => (
        <p key={at} class="remark">
          <b class="score">{score}</b>
          <span>
            {remark && <q>{remark}</q>} <bdi class="muted">{by ?? (remark ? '' : 'A person')}</bdi>
          </span>
        </p>
      ))}
    </>
  );
}
