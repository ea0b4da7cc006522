import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import '../theme.css';
import type { HostCommand } from '../../src/live/broadcast/hosting.js';
import { useConnection } from '../show/connection.js';
import { titleOf } from '../show/titles.js';
import { Connections, Players, Removed, ShowControls } from './sections.js';
import './host.css';

/** The token leaves the address bar at once, since a streamer's screen is often on air. */
function takeToken(): string {
  if (location.hash.length > 1) sessionStorage.setItem('token', location.hash.slice(1));
  history.replaceState(null, '', location.pathname);
  return sessionStorage.getItem('token') ?? '';
}

function Host(): JSX.Element {
  const [token, setToken] = useState(takeToken);
  useEffect(() => addEventListener('hashchange', () => setToken(takeToken())), []);
  const { update, state, send } = useConnection<HostCommand>({ role: 'host', token });
  if (state === 'refused') {
    return <main>This page needs the host's token. Open the Host address that the command printed.</main>;
  }
  if (!update?.host || state !== 'open') return <main>Waiting for the show…</main>;
  const { view, host, at } = update;
  return (
    <main>
      <h1>
        {titleOf(view)} <span class="muted">game {view.number}</span>
      </h1>
      <ShowControls view={view} at={at} windowSeconds={host.windowSeconds} send={send} />
      <Connections connections={host.connections} />
      <Players view={view} players={host.players} send={send} />
      {host.removed.length > 0 && <Removed removed={host.removed} send={send} />}
      {host.notes.length > 0 && (
        <section class="card">
          <h2>News</h2>
          <pre>{host.notes.join('\n')}</pre>
        </section>
      )}
    </main>
  );
}

render(<Host />, document.getElementById('app') as HTMLElement);
