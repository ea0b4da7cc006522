import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReplayPair } from '../../src/live/studio/replay-browser.js';
import { ReplayPlayer } from '../stage/replay-player.js';
import { Changes } from './changes.js';
import { Fault } from './fault.js';
import { useAnswer } from './link.js';
import { hrefOf } from './route.js';

const CAUSES = { choice: 'a choice differs', event: 'an event differs', ending: 'the endings differ' };

interface PairPageProps {
  first: string;
  second: string;
  code: number;
}

/** Two replays that step together, opened where they diverge. */
export function PairPage({ first, second, code }: PairPageProps): JSX.Element {
  const { answer: pair, fault } = useAnswer('pair', { first, second }, code);
  const [asked, setAsked] = useState<number | undefined>(undefined);
  const { replays = [], changes = [], divergence } = pair ?? {};
  return (
    <>
      <div class="heading">
        <h1>{pair ? headlineOf(pair) : 'Side by side'}</h1>
        {divergence && (
          <button type="button" onClick={() => setAsked(undefined)}>
            Go to the divergence
          </button>
        )}
      </div>
      <Fault text={fault} />
      {divergence && (
        <div class="columns difference">
          {divergence.told.map((text, side) => (
            <p key={side} class="notice">
              <b>{'AB'[side]}</b> {text}
            </p>
          ))}
        </div>
      )}
      {changes.length > 0 && <Changes changes={changes} />}
      <div class="columns pair">
        {replays.map((rendered, side) => (
          <section key={side} class="card">
            <h2>
              {'AB'[side]} <a href={hrefOf('replays', [first, second][side])}>{[first, second][side]}</a>
            </h2>
            <ReplayPlayer rendered={rendered} round={asked ?? divergence?.round ?? 0} onRound={setAsked} />
          </section>
        ))}
      </div>
    </>
  );
}

function headlineOf({ divergence }: ReplayPair): string {
  if (!divergence) return 'These games play alike';
  return `They diverge ${divergence.round === 0 ? 'in the setup' : `in round ${divergence.round}`}: ${CAUSES[divergence.kind]}`;
}
