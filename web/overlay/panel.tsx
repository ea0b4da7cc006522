import type { JSX } from 'preact';
import type { ShowResults, ShowView } from '../../src/live/broadcast/view.js';
import { useReplies } from '../show/time.js';
import { titleOf } from '../show/titles.js';
import { Paged } from './paged.js';
import { Choosers, cycleOf, Standings } from './players.js';

/** More than this many do not fit beside the board. */
export const MOST_CHOOSERS = 4;
const SIZES = [1, 0.9, 0.8, 0.72, 0.66];

interface PanelProps {
  view: ShowView;
  at: number;
  /** The players are listed in place of the board, and so not here. */
  hasPlayersOnScreen: boolean;
}

/** Beside the board: the players, what their moves mean, and the answers to what they typed. */
export function Panel({ view, at, hasPlayersOnScreen }: PanelProps): JSX.Element {
  const { act, mode, goal, legend, votes, results, seats } = view;
  const isChoosing = act === 'choosing';
  const people = seats.filter(({ playedBy }) => playedBy !== 'bot').length;
  const hasChoosers = isChoosing && mode === 'seats';
  const hasStandings = !hasChoosers && seats.some(({ place, score, team }) => place ?? score ?? team);
  return (
    <aside class="panel">
      <header>
        <h1>{titleOf(view)}</h1>
        <span class="muted">Game {view.number}</span>
      </header>
      {results ? <Statistics results={results} /> : goal && act === 'playing' && <p class="goal">{goal}</p>}
      {hasChoosers && <Answered view={view} />}
      {votes.length > 0 && <Votes view={view} />}
      {!hasPlayersOnScreen && hasChoosers && (
        <Choosers view={view} at={at} sizes={SIZES} onlyAsked={people > MOST_CHOOSERS} />
      )}
      {!hasPlayersOnScreen && hasStandings && <Standings view={view} at={at} sizes={SIZES} />}
      {legend.length > 0 && (
        <Paged class="legend" sizes={SIZES} cycleMs={cycleOf(view)}>
          {legend.map(({ command, last, text }) => (
            <li key={command}>
              <b>{last ? `${command} to ${last}` : command}:</b> {text}
            </li>
          ))}
        </Paged>
      )}
      <Replies view={view} at={at} />
    </aside>
  );
}

function Answered({ view }: { view: ShowView }): JSX.Element {
  const seats = view.prompts.flatMap((prompt) => prompt.seats);
  return (
    <p class="count">
      <b>{seats.filter((seat) => view.seats[seat].hasAnswered).length}</b> of {seats.length} answered
    </p>
  );
}

function Votes({ view: { act, votes, voters } }: { view: ShowView }): JSX.Element {
  return (
    <section class="votes">
      {act === 'playing' && (
        <p class="played">
          Chat plays <kbd>{votes[0].command}</kbd>
        </p>
      )}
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
        <bdi>{results.headline}</bdi>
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

function Replies({ view, at }: { view: ShowView; at: number }): JSX.Element | null {
  const replies = useReplies(view, at);
  if (replies.length === 0) return null;
  return (
    <Paged class="replies" sizes={SIZES}>
      {replies.map(({ name, text, isAccepted }, at) => (
        <li key={at} data-refused={!isAccepted || undefined}>
          <bdi>{name}</bdi> {text}
        </li>
      ))}
    </Paged>
  );
}
