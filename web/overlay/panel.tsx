import type { JSX } from 'preact';
import type { ShowResults, ShowView } from '../../src/live/broadcast/view.js';
import { titleOf } from '../show/titles.js';
import { shrunkToFit } from './fitting.js';
import { Answered, Prompts } from './prompts.js';
import { Timer } from './timer.js';

const HEADLINE_LETTERS = 10;

/** Beside the stage: the time left, and whatever chat can do now. */
export function Panel({ view, at }: { view: ShowView; at: number }): JSX.Element {
  const isChoosing = view.act === 'choosing';
  return (
    <aside class="panel">
      <header>
        <h1>{titleOf(view)}</h1>
        <span class="muted">Game {view.number}</span>
      </header>
      <Timer view={view} at={at} />
      <div class="business">
        {isChoosing && <Prompts view={view} />}
        {view.act === 'playing' && <Playing view={view} />}
        {view.votes.length > 0 && <Votes view={view} />}
        {view.results && <Statistics results={view.results} />}
      </div>
      <footer>
        {isChoosing && view.mode === 'seats' && <Answered view={view} />}
        <Invitation view={view} />
      </footer>
    </aside>
  );
}

function Playing({ view }: { view: ShowView }): JSX.Element {
  const people = view.seats.filter(({ playedBy }) => playedBy === 'person').length;
  if (view.votes.length > 0) {
    return (
      <p class="notice">
        Chat plays <kbd>{view.votes[0].command}</kbd>
      </p>
    );
  }
  return (
    <p class="notice muted">{people > 0 ? 'Watch the board. Commands open again soon.' : 'The bots are playing.'}</p>
  );
}

function Votes({ view: { votes, voters } }: { view: ShowView }): JSX.Element {
  return (
    <section class="votes">
      {votes.map(({ command, count }) => (
        <div key={command} class="vote">
          <i style={{ transform: `scaleX(${count / votes[0].count})` }} />
          <span>{command}</span>
          <b>{count.toLocaleString('en')}</b>
        </div>
      ))}
      <p class="count">
        <b>{voters.toLocaleString('en')}</b> voted
      </p>
    </section>
  );
}

function Statistics({ results }: { results: ShowResults }): JSX.Element {
  return (
    <section class="statistics">
      <h2>
        <bdi style={shrunkToFit(results.headline, HEADLINE_LETTERS)}>{results.headline}</bdi>
      </h2>
      <dl>
        {results.figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Invitation({ view: { joining, seats, mode, act, queued } }: { view: ShowView }): JSX.Element {
  const away = act === 'results' ? [] : seats.filter(({ playedBy }) => playedBy === 'away');
  const offer = joining === 'next game' ? 'for the next game' : act === 'lobby' ? 'to play' : "for a bot's seat";
  return (
    <>
      {away.length > 0 && (
        <p class="away">{mode === 'vote' ? 'Say anything to take over' : `${away.length} away: speak to return`}</p>
      )}
      {joining && (
        <p>
          <kbd>!join</kbd> {offer}
        </p>
      )}
      {act !== 'lobby' && queued > 0 && <p class="muted">{queued.toLocaleString('en')} in the queue</p>}
    </>
  );
}
