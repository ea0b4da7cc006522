import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, figure } from '../../src/analysis/figures.js';
import { shortList } from '../../src/engine/names.js';
import { playerName } from '../../src/engine/wording.js';
import type { Outline } from '../../src/live/studio/outline.js';
import type { ReplayEntry } from '../../src/live/studio/replay-browser.js';
import { scoresText, winningTeams } from '../../src/replay/finish.js';
import { Agreement, meanRating } from './agreement.js';
import { Fault } from './fault.js';
import { ask, useAnswer, useAttempt } from './link.js';
import { go, hrefOf } from './route.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const MOST_SEATS_NAMED = 4;
const MOST_RULES_NAMED = 2;
const ENDINGS = {
  draw: 'A draw',
  loss: 'A loss',
  no_legal_actions: 'A dead end',
  max_turns: 'The cap',
  error: 'An error',
  scored: 'Finished',
};

export function ReplaysPage({ outline, version }: { outline: Outline; version: string }): JSX.Element {
  const { answer: entries, fault: listFault } = useAnswer('entries', {}, version);
  const [attempt, fault] = useAttempt();
  const [picked, setPicked] = useState<string[]>([]);
  const toggle = (id: string): void =>
    setPicked(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id].slice(-2));

  function titleOf({ ending, outcome, turns, seats }: ReplayEntry): string {
    const names = outcome?.winners.map((seat) => seats[seat].name || playerName(seat, outline.seatNames));
    const winners = (outcome?.teams ? winningTeams(outcome) : names)?.join(' and ');
    const result = ending === 'win' ? `${winners} won` : ending ? ENDINGS[ending] : 'Unfinished';
    const scores = outcome?.scores ? ` with ${scoresText(outcome.scores)}` : '';
    const reason = outcome?.reason ? ` (${outcome.reason})` : '';
    return `${result}${scores}${reason} after ${counted(turns, outline.hasGameTurns ? 'decision' : 'turn')}`;
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const files = Array.from(input.files ?? []);
    input.value = '';
    const ids: string[] = [];
    for (const file of files) ids.push(await ask('open', { name: file.name, text: await file.text() }));
    if (ids.length <= 2) go('replays', ...ids);
  }

  return (
    <>
      <div class="heading">
        <h1>Replays</h1>
        <div class="row">
          <label class="file">
            Open replay files
            <input
              type="file"
              class="visually-hidden"
              accept=".json"
              multiple
              onChange={({ currentTarget }) => attempt(() => open(currentTarget))}
            />
          </label>
          <button type="button" disabled={picked.length < 2} onClick={() => go('replays', ...picked)}>
            {picked.length < 2 ? 'Tick two to compare' : 'Side by side'}
          </button>
        </div>
      </div>
      <Fault text={fault ?? listFault} />
      {entries && <Agreement entries={entries} titleOf={titleOf} />}
      <section class="card">
        {!entries && <p class="muted">Reading the replays…</p>}
        {entries?.length === 0 && (
          <p class="muted">
            No replay yet. Each game that you finish is kept in <code>.playproof/replays</code>, and shows here.
          </p>
        )}
        {entries && entries.length > 0 && (
          <table class="figures">
            <thead>
              <tr>
                <th colSpan={2}>Game</th>
                <th>People</th>
                <th>Model</th>
              </tr>
            </thead>
            <tbody>
              {entries.map((entry) => (
                <tr key={entry.id}>
                  <td class="tick">
                    <input
                      type="checkbox"
                      aria-label={`Compare ${entry.id}`}
                      checked={picked.includes(entry.id)}
                      onChange={() => toggle(entry.id)}
                    />
                  </td>
                  <td class="words">
                    <a href={hrefOf('replays', entry.id)}>{titleOf(entry)}</a>
                    <small class="muted">
                      {seatsText(entry)} · {WHEN.format(entry.time)} · {rulesText(entry)}
                    </small>
                  </td>
                  <td>{ratingText(meanRating(entry))}</td>
                  <td>{ratingText(entry.fun)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
    </>
  );
}

function seatsText({ seats }: ReplayEntry): string {
  const names = seats.map(({ name, agent }) => (name && agent ? `${name} (${agent})` : name || agent || 'person'));
  return seats.length <= MOST_SEATS_NAMED ? names.join(', ') : counted(seats.length, 'seat');
}

function rulesText({ changes }: ReplayEntry): string {
  return shortList(changes, MOST_RULES_NAMED) || 'default rules';
}

function ratingText(score: number | undefined): string {
  return score === undefined ? '–' : figure(score, 1);
}
