import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HostCommand } from '../../src/live/broadcast/host-commands.js';
import type { HostView, ShowView } from '../../src/live/broadcast/view.js';
import { useMsLeft } from '../show/time.js';
import { actTitle } from '../show/titles.js';

interface HostProps {
  view: ShowView;
  send(command: HostCommand): void;
}

export function Controls({
  view,
  at,
  windowSeconds,
  send,
}: HostProps & { at: number; windowSeconds: number }): JSX.Element {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const seconds = Math.ceil(useMsLeft(view, at) / 1000);

  function setWindow(event: Event): void {
    event.preventDefault();
    if (draft !== undefined) send({ do: 'window', seconds: Number(draft) });
    setDraft(undefined);
  }

  return (
    <section class="card">
      <h2>
        {actTitle(view)} <span class="muted">{view.isPaused ? `${seconds} s, paused` : `${seconds} s`}</span>
      </h2>
      <form class="controls" onSubmit={setWindow}>
        <button
          type="button"
          class="primary"
          disabled={!view.isPaused && view.act !== 'lobby'}
          onClick={() => send({ do: 'start' })}
        >
          {view.act === 'lobby' ? 'Start' : 'Resume'}
        </button>
        <button type="button" disabled={view.isPaused} onClick={() => send({ do: 'pause' })}>
          Pause
        </button>
        <button type="button" onClick={() => send({ do: 'skip' })}>
          Skip
        </button>
        <label>
          Window in seconds{' '}
          <input
            type="number"
            required
            min={0.1}
            max={600}
            step="any"
            value={draft ?? windowSeconds}
            onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          />
        </label>
        <button type="submit" disabled={draft === undefined}>
          Set
        </button>
      </form>
    </section>
  );
}

export function Connections({ connections }: Pick<HostView, 'connections'>): JSX.Element {
  return (
    <section class="card">
      <h2>Chat</h2>
      <table>
        <tbody>
          {connections.map(({ name, state, detail }) => (
            <tr key={name}>
              <td>{name}</td>
              <td class={state}>{state}</td>
              <td class="wide">{detail}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Players({ view, players, send }: HostProps & Pick<HostView, 'players'>): JSX.Element {
  const standing = (seat: number | null): string => {
    if (seat === null) return 'in the queue';
    const { playedBy, hasAnswered } = view.seats[seat];
    return playedBy === 'away' ? 'away' : hasAnswered ? 'answered' : 'seated';
  };
  return (
    <section class="card">
      <h2>Players</h2>
      {players.length === 0 && <p class="muted">{view.mode === 'vote' ? 'Chat shares one seat.' : 'Nobody yet.'}</p>}
      <table>
        <tbody>
          {players.map(({ person, name, seat }) => (
            <tr key={`${seat} ${person}`}>
              <td class="wide">
                <bdi>{seat === null ? name : view.seats[seat].name}</bdi>
              </td>
              <td class="muted">{person.split(':')[0]}</td>
              <td>{standing(seat)}</td>
              <td>
                <button type="button" aria-label={`Remove ${name}`} onClick={() => send({ do: 'remove', person })}>
                  Remove
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
