import { type JSX, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import '../theme.css';
import type { GuestMessage } from '../../src/live/broadcast/guest.js';
import type { GuestView, ShowView } from '../../src/live/broadcast/view.js';
import { useConnection } from '../show/connection.js';
import { useMsLeft } from '../show/time.js';
import { actTitle, titleOf } from '../show/titles.js';
import './chat.css';

/** As the show's own limits. */
const LONGEST_NAME = 25;
const LONGEST_MESSAGE = 500;

function Chat(): JSX.Element {
  const { update, state, send } = useConnection<GuestMessage>({ role: 'chat' });
  const [name, setName] = useState(() => sessionStorage.getItem('name') ?? 'Guest');
  const [draft, setDraft] = useState('');
  useEffect(() => {
    sessionStorage.setItem('name', name);
    send({ name });
  }, [name, state]);
  if (!update?.guest) return <main>Waiting for the show…</main>;
  const { view, guest, at } = update;
  const canSend = state === 'open' && name.trim() !== '';

  function submit(event: Event): void {
    event.preventDefault();
    if (draft.trim() !== '') send({ name, text: draft });
    setDraft('');
  }

  return (
    <main>
      <h1>{titleOf(view)}</h1>
      {view.goal && <p class="muted">{view.goal}</p>}
      <label>
        Your name{' '}
        <input value={name} maxLength={LONGEST_NAME} onInput={({ currentTarget }) => setName(currentTarget.value)} />
      </label>
      <section class="card">
        {state === 'open' ? <Heading view={view} at={at} /> : <h2>Waiting for the show…</h2>}
        <p>
          {view.results?.headline} {guest.status}
        </p>
        <Offers guest={guest} onPick={canSend ? (text) => send({ name, text }) : undefined} />
      </section>
      <form onSubmit={submit}>
        <input
          aria-label="Message"
          placeholder="Type a command"
          value={draft}
          maxLength={LONGEST_MESSAGE}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        <button type="submit" class="primary" disabled={!canSend}>
          Send
        </button>
      </form>
      <ul aria-label="Sent">
        {guest.sent.map(({ text, reply }, at) => (
          <li key={at}>
            <bdi>{text}</bdi> <span class={reply.isAccepted ? 'accepted' : 'refused'}>{reply.text}</span>
          </li>
        ))}
      </ul>
    </main>
  );
}

function Heading({ view, at }: { view: ShowView; at: number }): JSX.Element {
  const seconds = Math.ceil(useMsLeft(view, at) / 1000);
  return (
    <h2>
      {actTitle(view)} <span class="muted">{view.isPaused || view.isWaiting ? 'paused' : `${seconds} s`}</span>
    </h2>
  );
}

function Offers({ guest, onPick }: { guest: GuestView; onPick?(text: string): void }): JSX.Element {
  const { offers, answer, keywords } = guest;
  return (
    <>
      <div class="offers">
        {offers.map(({ command, name, text }) => (
          <button
            key={command}
            type="button"
            aria-pressed={command === answer}
            disabled={!onPick}
            onClick={() => onPick?.(command)}
          >
            {command} {name} {text && <small>{text}</small>}
          </button>
        ))}
      </div>
      {answer && <p class="accepted">Your move is {answer}.</p>}
      <div class="keywords">
        {keywords.map((keyword) => (
          <button
            key={keyword}
            type="button"
            disabled={!onPick}
            onClick={(event) => event.detail < 2 && onPick?.(keyword)}
          >
            {keyword}
          </button>
        ))}
      </div>
    </>
  );
}

render(<Chat />, document.getElementById('app') as HTMLElement);
