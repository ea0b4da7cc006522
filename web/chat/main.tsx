import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import '../theme.css';
import type { ShowView } from '../../src/live/broadcast/view.js';
import type { LocalMessage } from '../../src/live/chat/local.js';
import { useConnection } from '../show/connection.js';
import { useMsLeft } from '../show/time.js';
import { actTitle, titleOf } from '../show/titles.js';
import './chat.css';

const MOST_SHOWN = 12;
/** As the show's own limits. The page finds its seat by name, so that must not be shortened. */
const LONGEST_NAME = 25;
const LONGEST_MESSAGE = 500;

function Chat(): JSX.Element {
  const { update, state, send } = useConnection<LocalMessage>({ role: 'chat' });
  const [name, setName] = useState(() => sessionStorage.getItem('name') ?? 'Guest');
  const [draft, setDraft] = useState('');
  const [said, setSaid] = useState<LocalMessage[]>([]);
  if (!update) return <main>Waiting for the show…</main>;
  const canSend = state === 'open' && name.trim() !== '';

  function say(text: string): void {
    sessionStorage.setItem('name', name);
    send({ name, text });
    setSaid((before) => [{ name, text }, ...before].slice(0, MOST_SHOWN));
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (draft.trim() !== '') say(draft);
    setDraft('');
  }

  return (
    <main>
      <h1>{titleOf(update.view)}</h1>
      <label>
        Your name{' '}
        <input value={name} maxLength={LONGEST_NAME} onInput={({ currentTarget }) => setName(currentTarget.value)} />
      </label>
      <section class="card">
        {state === 'open' ? <Heading view={update.view} at={update.at} /> : <h2>Waiting for the show…</h2>}
        <Offers view={update.view} name={name.trim()} onPick={canSend ? say : undefined} />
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
        {said.map((message, at) => (
          <li key={at}>
            <bdi class="muted">{message.name}</bdi> {message.text}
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
      {actTitle(view)} <span class="muted">{view.isPaused ? 'paused' : `${seconds} s`}</span>
    </h2>
  );
}

function Offers({ view, name, onPick }: { view: ShowView; name: string; onPick?(text: string): void }): JSX.Element {
  const isMine = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  const seat = view.seats.findIndex((each) => each.playedBy !== 'bot' && (view.mode === 'vote' || isMine(each.name)));
  const isQueued = view.queue.some(isMine);
  const mayJoin = view.joining && !isQueued && (seat < 0 || view.act === 'results');
  const isAway = view.seats[seat]?.playedBy === 'away' && view.act !== 'results';
  const commands = view.prompts.find(({ seats }) => seats.includes(seat))?.commands ?? [];
  return (
    <>
      {isQueued && <p>{view.act === 'lobby' ? 'You have joined.' : 'You are in the queue.'}</p>}
      {isAway && <p>A bot plays for you until you speak.</p>}
      {view.results && <p>{view.results.headline}</p>}
      <div class="offers">
        {[...(mayJoin ? ['!join'] : []), ...(isAway ? ['back'] : []), ...commands].map((command) => (
          <button key={command} type="button" disabled={!onPick} onClick={() => onPick?.(command)}>
            {command}
          </button>
        ))}
      </div>
      {view.seats[seat]?.hasAnswered && view.mode === 'seats' && <p class="counted">Your answer is in.</p>}
    </>
  );
}

render(<Chat />, document.getElementById('app') as HTMLElement);
