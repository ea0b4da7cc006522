import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RenderedReplay } from '../../src/drawing/render-replay.js';
import type { LoadedCode } from '../../src/live/studio/game-reloader.js';
import type { Outline } from '../../src/live/studio/outline.js';
import type { ShownGame } from '../../src/live/studio/play-session.js';
import type { Seat } from '../../src/live/studio/setup.js';
import { ReplayPlayer } from '../stage/replay-player.js';
import { Changes } from './changes.js';
import { Fault } from './fault.js';
import { useAnswer, useAttempt } from './link.js';
import { newGame } from './new-game.js';
import { Ratings, useEntry } from './ratings.js';
import { SeatFields } from './seat-fields.js';

interface ReplayPageProps {
  id: string;
  code: LoadedCode;
  version: string;
  current: ShownGame | undefined;
}

export function ReplayPage({ id, code: { outline, number }, version, current }: ReplayPageProps): JSX.Element {
  const [seat, setSeat] = useState(-1);
  const [round, setRound] = useState(0);
  const { answer: rendered, fault } = useAnswer('rendered', { id, seat }, number);
  const entry = useEntry(id, version);
  return (
    <>
      <div class="heading">
        <h1>
          Replay <code class="muted">{id}</code>
        </h1>
        {rendered && outline.hasView && (
          <select
            aria-label="Seen by"
            value={seat}
            onChange={({ currentTarget }) => setSeat(Number(currentTarget.value))}
          >
            {['a spectator', ...rendered.names].map((name, at) => (
              <option key={at} value={at - 1}>
                Seen by {name}
              </option>
            ))}
          </select>
        )}
      </div>
      {entry && (
        <Changes
          label={entry.changes.length > 0 ? 'Rules:' : 'Played with the default rules.'}
          changes={entry.changes}
        />
      )}
      <Fault text={fault} />
      {rendered && !fault && (
        <section class="card replay">
          <ReplayPlayer rendered={rendered} round={round} onRound={setRound} />
        </section>
      )}
      {entry && (
        <div class="columns">
          {rendered && !fault && (
            <TakeOver
              id={id}
              rendered={rendered}
              round={round}
              outline={outline}
              recorded={entry.seats}
              current={current}
            />
          )}
          <section class="card">
            <Ratings entry={entry} />
          </section>
        </div>
      )}
    </>
  );
}

interface TakeOverProps {
  id: string;
  rendered: RenderedReplay;
  round: number;
  outline: Outline;
  recorded: Seat[];
  current: ShownGame | undefined;
}

function TakeOver({ id, rendered, round, outline, recorded, current }: TakeOverProps): JSX.Element {
  const [attempt, fault] = useAttempt();
  const hasPerson = recorded.some(({ agent }) => agent === null);
  const [seats, setSeats] = useState(hasPerson ? recorded : recorded.with(0, { ...recorded[0], agent: null }));
  const isAtEnd = round >= rendered.rounds.length - 1 && rendered.closing !== '';
  const takeOver = (): Promise<void> => newGame('takeOver', { id, rounds: round, seats }, current);
  return (
    <section class="card stack">
      <div class="heading">
        <h2>What if?</h2>
        <button type="button" class="primary" disabled={isAtEnd} onClick={() => attempt(takeOver)}>
          Take over {round === 0 ? 'from the start' : `after round ${round}`}
        </button>
      </div>
      <p class="muted">
        {isAtEnd ? 'Step back to a round before the end.' : 'Play on from here, with the same rules and the same seed.'}
      </p>
      <SeatFields outline={outline} seats={seats} onChange={setSeats} />
      <Fault text={fault} />
    </section>
  );
}
