import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { HostCommand } from '../../src/live/broadcast/hosting.js';
import type { HostView, ShowView } from '../../src/live/broadcast/view.js';
import { useMsLeft } from '../show/time.js';
import { actTitle } from '../show/titles.js';

interface HostProps {
  view: ShowView;
  send(command: HostCommand): void;
}

/** The second half of a double click is ignored, since another button may be under the pointer by then. */
function Button({ onPress, ...props }: ComponentProps<'button'> & { onPress(): void }): JSX.Element {
  return <button type="button" onClick={({ detail }) => detail < 2 && onPress()} {...props} />;
}

export function ShowControls({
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
        {actTitle(view)}{' '}
        <span class="muted">
          {seconds} s{view.isPaused ? ', paused' : view.isWaiting && ', waiting for chat'}
        </span>
      </h2>
      <form class="controls" onSubmit={setWindow}>
        {view.act === 'lobby' && (
          <Button class="primary" onPress={() => send({ do: 'start' })}>
            Start
          </Button>
        )}
        <Button disabled={view.isPaused} onPress={() => send({ do: 'pause' })}>
          Pause
        </Button>
        <Button disabled={!view.isPaused && !view.isWaiting} onPress={() => send({ do: 'resume' })}>
          {view.isWaiting && !view.isPaused ? 'Go on without chat' : 'Resume'}
        </Button>
        <Button onPress={() => send({ do: 'skip' })}>Skip</Button>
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
                <Button aria-label={`Remove ${name}`} onPress={() => send({ do: 'remove', person })}>
                  Remove
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Removed({ removed, send }: Pick<HostProps, 'send'> & Pick<HostView, 'removed'>): JSX.Element {
  return (
    <section class="card">
      <h2>Removed</h2>
      <table>
        <tbody>
          {removed.map(({ person, name }) => (
            <tr key={person}>
              <td class="wide">
                <bdi>{name}</bdi>
              </td>
              <td>
                <Button aria-label={`Let ${name} back in`} onPress={() => send({ do: 'allow', person })}>
                  Undo
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
