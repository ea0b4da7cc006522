import type { JSX } from 'preact';
import { counted } from '../../src/analysis/figures.js';
import type { Outline } from '../../src/live/studio/outline.js';
import type { ShownGame } from '../../src/live/studio/play-session.js';
import type { OfferedModifier, Setup } from '../../src/live/studio/setup.js';
import { Fault } from './fault.js';
import { useAttempt } from './link.js';
import { isInProgress, newGame } from './new-game.js';
import { RuleFields } from './rule-fields.js';
import { SeatCount, SeatFields } from './seat-fields.js';
import { changesIn, type Draft } from './setup-draft.js';
import { StaleSettings, staleIn } from './stale-settings.js';

interface SetupPageProps {
  outline: Outline;
  draft: Draft;
  current: ShownGame | undefined;
}

export function SetupPage({ outline, draft, current }: SetupPageProps): JSX.Element {
  const { setup, change, preview } = draft;
  const [attempt, fault] = useAttempt();
  const stale = preview && staleIn(setup, preview, outline);
  const isStale = stale !== undefined && stale.texts.length > 0;
  const faultyKey = Object.keys(stale?.without.set ?? {}).find((key) => Object.hasOwn(preview?.faults ?? {}, key));
  // Starting ends the game in progress, which a setup that cannot be played must not do.
  const isFaulty = Object.keys(preview?.faults ?? {}).length > 0;
  const isChanged = JSON.stringify(setup) !== JSON.stringify(outline.setup);
  return (
    <>
      <section class="card hero">
        <div>
          <h1>{outline.name}</h1>
          {faultyKey ? (
            <p class="rule-fault">Fix the rule “{faultyKey}”, or reset it.</p>
          ) : (
            <p class="muted">
              {lineUp(setup)}, with {changesIn(setup)}.
              {isInProgress(current) && ' It takes the place of the game in progress.'}
            </p>
          )}
        </div>
        <div class="row">
          {isChanged && (
            <button type="button" onClick={draft.reset}>
              Reset all
            </button>
          )}
          <button
            type="button"
            class="primary large"
            disabled={isFaulty}
            onClick={() => attempt(() => newGame('start', { setup }, current))}
          >
            Start playing
          </button>
        </div>
      </section>
      {isStale ? <StaleSettings stale={stale} onDrop={change} /> : <Fault text={draft.fault ?? fault} />}
      <div class="columns">
        <div class="stack">
          <section class="card">
            <div class="heading">
              <h2>Seats</h2>
              <SeatCount outline={outline} seats={setup.seats} onChange={(seats) => change({ seats })} />
            </div>
            <SeatFields outline={outline} seats={setup.seats} onChange={(seats) => change({ seats })} />
          </section>
          {preview && preview.modifiers.length > 0 && (
            <Modifiers offered={preview.modifiers} hasDepth={outline.hasDepth} draft={draft} />
          )}
        </div>
        {preview && preview.controls.length > 0 && (
          <section class="card">
            <h2>Rules</h2>
            <RuleFields
              controls={preview.controls}
              set={setup.set}
              faults={preview.faults}
              onChange={(set) => change({ set })}
            />
          </section>
        )}
      </div>
    </>
  );
}

function lineUp({ seats }: Setup): string {
  const agents = seats.flatMap(({ agent }) => agent ?? []);
  const people = seats.length - agents.length;
  const kinds = [...new Set(agents)].join(' and ');
  const bots = agents.length === 1 ? `the agent ${kinds}` : `${counted(agents.length, 'agent')} (${kinds})`;
  if (people === 0) return `Watch ${bots}`;
  const who = people === 1 ? 'You' : `${people} people at this screen`;
  return agents.length === 0 ? who : `${who} and ${bots}`;
}

interface ModifiersProps {
  offered: OfferedModifier[];
  hasDepth: boolean;
  draft: Draft;
}

function Modifiers({ offered, hasDepth, draft: { setup, change } }: ModifiersProps): JSX.Element {
  const picked = setup.with;
  const toggle = (id: string): void =>
    change({ with: picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id] });
  return (
    <section class="card">
      <h2>Modifiers</h2>
      {offered.map(({ id, text, conflict }) => (
        <label key={id} class="option">
          <input
            type="checkbox"
            checked={picked.includes(id)}
            disabled={conflict !== undefined && !picked.includes(id)}
            onChange={() => toggle(id)}
          />
          <span>
            <b>{id}</b> <span class="muted">{text}</span>
            {conflict && <small class="warning">Cannot be stacked: {conflict}.</small>}
          </span>
        </label>
      ))}
      {hasDepth && (
        <label class="option apart">
          <input type="checkbox" checked={setup.stacked} onChange={() => change({ stacked: !setup.stacked })} />
          <span>
            <b>Open at their depth</b> <span class="muted">as a sweep plays a stack, and not from the beginning.</span>
          </span>
        </label>
      )}
    </section>
  );
}
