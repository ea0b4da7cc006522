import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RenderedReplay } from '../../src/drawing/render-replay.js';
import type { LoadedCode } from '../../src/live/studio/game-reloader.js';
import type { Outline } from '../../src/live/studio/outline.js';
import type { Seat } from '../../src/live/studio/setup.js';
import { ReplayPlayer } from '../stage/replay-player.js';
import { Fault } from './fault.js';
import { ask, useAnswer, useAttempt } from './link.js';
import { Ratings } from './ratings.js';
import { go } from './route.js';
import { SeatFields } from './seat-fields.js';

interface ReplayPageProps {
  id: string;
  code: LoadedCode;
  version: string;
}

export function ReplayPage({ id, code: { outline, number }, version }: ReplayPageProps): JSX.Element {
  const [seat, setSeat] = useState(-1);
  const [round, setRound] = useState(0);
  const { answer: rendered, fault } = useAnswer('rendered', { id, seat }, number);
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
      <Fault text={fault} />
      {rendered && (
        <>
          <section class="card">
            <ReplayPlayer rendered={rendered} round={round} onRound={setRound} />
          </section>
          <div class="columns">
            <TakeOver id={id} rendered={rendered} round={round} outline={outline} />
            <section class="card">
              <Ratings id={id} version={version} />
            </section>
          </div>
        </>
      )}
    </>
  );
}

interface TakeOverProps {
  id: string;
  rendered: RenderedReplay;
  round: number;
  outline: Outline;
}

function TakeOver({ id, rendered, round, outline }: TakeOverProps): JSX.Element {
  const [attempt, fault] = useAttempt();
  const [seats, setSeats] = useState<Seat[]>(() =>
    rendered.names.map((_name, seat) => ({ agent: seat === 0 ? null : outline.opponent, name: '' })),
  );
  const isAtEnd = round >= rendered.rounds.length - 1 && rendered.closing !== '';
  async function takeOver(): Promise<void> {
    await ask('takeOver', { id, rounds: round, seats });
    go('play');
  }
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
