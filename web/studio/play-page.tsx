import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Stage } from '../stage/stage.js';
import { Countdown } from './countdown.js';
import { Fault } from './fault.js';
import { ask, type ClientState, useAttempt } from './link.js';
import { newGame } from './new-game.js';
import { beforeRound, type QueuedPlay } from './play-queue.js';
import { Ratings, useEntry } from './ratings.js';
import { hrefOf } from './route.js';
import { SeatMark } from './seat-fields.js';
import type { Draft } from './setup-draft.js';
import { useIsHidden } from './visibility.js';

const SPEEDS = { '1×': 1, '2×': 2, '4×': 4, 'No animation': Number.POSITIVE_INFINITY };

interface PlayPageProps {
  client: ClientState;
  draft: Draft;
  version: string;
  markPlayed(step: number): void;
}

export function PlayPage({ client, draft, version, markPlayed }: PlayPageProps): JSX.Element {
  const { plays, playedStep, heardAt } = client;
  const [play] = plays;
  const { step, stage, frames, names, next = 0, saved } = play;
  const [attempt, fault] = useAttempt();
  const [speed, setSpeed] = useState(1);
  const [isPaused, setIsPaused] = useState(false);
  // A step that was played before the person went to another tab is not played again.
  const [skippedStep, setSkippedStep] = useState(playedStep);
  const isHeld = useIsHidden() || isPaused;
  const status = useRef<HTMLHeadingElement>(null);
  const isSettled = step <= playedStep;
  const isAnimating = !isSettled && frames.length > 1;
  const told = isAnimating ? beforeRound(play) : play;
  const canChoose = stage === 'choosing' && plays.length === 1 && !isAnimating;
  const hasEnded = isSettled && (stage === 'over' || stage === 'broken');
  const isReady = isSettled && canChoose && !isHeld;

  function answer(request: () => Promise<unknown>): void {
    setIsPaused(false);
    attempt(request);
  }
  const choose = (index: number): void => answer(() => ask('choose', { step, index }));

  function skip(): void {
    const last = plays[plays.length - 1].step;
    setIsPaused(false);
    setSkippedStep(last);
    markPlayed(last);
  }

  useEffect(() => {
    if (frames.length === 0) markPlayed(step);
  }, [step]);
  useEffect(() => {
    if (!isReady) return;
    attempt(() => ask('ready', { step }));
    return () => attempt(() => ask('away', {}));
  }, [step, isReady]);
  // What had the focus may have gone with the last step, and the keyboard must not be sent back to the top.
  useEffect(() => {
    if (document.activeElement === document.body) status.current?.focus({ preventScroll: true });
  }, [step]);

  const handOver = (label: string): JSX.Element => (
    <button type="button" class="primary large" onClick={() => answer(() => ask('handOver', { step }))}>
      {label}
    </button>
  );

  return (
    <div class="play-page" data-stage={isSettled ? stage : 'animating'} data-step={step}>
      <div class="stack">
        <div class="heading">
          <h1 ref={status} tabIndex={-1} aria-live="polite">
            {isAnimating ? 'Playing…' : statusOf(play, isSettled)}
          </h1>
          {told.gameTurn !== undefined && !hasEnded && <span class="muted">Turn {told.gameTurn}</span>}
          {play.clock && canChoose && <Countdown clock={play.clock} heardAt={heardAt} />}
          {stage === 'passing' && !isAnimating && handOver('Hide my view')}
          {!hasEnded && stage !== 'covered' && (
            <div class="row playback">
              <button type="button" class={isPaused ? 'primary' : undefined} onClick={() => setIsPaused(!isPaused)}>
                {isPaused ? 'Resume' : 'Pause'}
              </button>
              <button type="button" aria-disabled={isSettled} onClick={() => isSettled || skip()}>
                Skip
              </button>
            </div>
          )}
        </div>
        {play.notice && <p class="notice">{play.notice}</p>}
        <Fault text={fault} />
        <Fault title="The game has an error" text={play.fault}>
          <p>Fix it and save, and this game goes on from its last whole round.</p>
        </Fault>
        {stage === 'covered' && (
          <section class="card cover">
            <p>
              Nothing is shown until only <bdi>{names[next]}</bdi> can see the screen.
            </p>
            {handOver(`I am ${names[next]}`)}
          </section>
        )}
        {frames.length > 0 && (
          <section class="card">
            <Stage
              frames={frames}
              speed={step <= skippedStep ? Number.POSITIVE_INFINITY : speed}
              isPaused={isHeld}
              onAction={choose}
              onDone={() => markPlayed(step)}
            />
          </section>
        )}
      </div>
      <aside class="stack">
        {hasEnded ? (
          <section class="card stack">
            <div class="row">
              <button
                type="button"
                class="primary"
                onClick={() => attempt(() => newGame('start', { setup: draft.setup }, play))}
              >
                New game
              </button>
              {saved && <a href={hrefOf('replays', saved)}>Watch the replay</a>}
              {saved && play.original && <a href={hrefOf('replays', play.original, saved)}>Beside the original</a>}
            </div>
            {saved && stage === 'over' && <GameRatings key={saved} id={saved} version={version} />}
          </section>
        ) : (
          <NamedActions actions={canChoose ? play.actions : []} step={step} onAction={choose} />
        )}
        <section class="card stack">
          <Seats play={told} />
          <Log log={told.log} />
          <label class="heading muted">
            Speed
            <select onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}>
              {Object.entries(SPEEDS).map(([label, value]) => (
                <option key={label} value={value} selected={value === speed}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        </section>
      </aside>
    </div>
  );
}

function statusOf({ stage, names, seats, seat, next = 0, closing }: QueuedPlay, isSettled: boolean): string {
  const isAlone = seats.filter(({ agent }) => agent === null).length === 1;
  switch (stage) {
    case 'choosing':
      return isAlone ? `Your turn, ${names[next]}` : `${names[next]} to play`;
    case 'watching':
      return isSettled ? `${names[next]} is thinking…` : 'Playing…';
    case 'passing':
      return `${names[seat]}, hide your view. ${names[next]} is next.`;
    case 'covered':
      return `Pass the screen to ${names[next]}`;
    case 'over':
      return isSettled ? `Game over: ${closing}` : 'Playing…';
    case 'broken':
      return 'The game has stopped';
  }
}

function GameRatings({ id, version }: { id: string; version: string }): JSX.Element | null {
  const entry = useEntry(id, version);
  const people = entry?.seats.filter(({ agent }) => agent === null) ?? [];
  return entry ? <Ratings entry={entry} name={people.length === 1 ? people[0].name : undefined} /> : null;
}

interface NamedActionsProps {
  actions: string[];
  step: number;
  onAction(index: number): void;
}

/** It is never disabled, which would take the focus from it at every turn. */
function NamedActions({ actions, step, onAction }: NamedActionsProps): JSX.Element {
  const [picked, setPicked] = useState({ step, index: 0 });
  const index = picked.step === step ? picked.index : 0;
  function submit(event: Event): void {
    event.preventDefault();
    if (actions.length > 0) onAction(index);
  }
  return (
    <form class="card row named-actions" onSubmit={submit}>
      <select
        aria-label="Action, by name"
        value={index}
        onChange={({ currentTarget }) => setPicked({ step, index: Number(currentTarget.value) })}
      >
        {(actions.length > 0 ? actions : ['Waiting…']).map((action, at) => (
          <option key={at} value={at}>
            {action}
          </option>
        ))}
      </select>
      <button type="submit" aria-disabled={actions.length === 0}>
        Play it
      </button>
    </form>
  );
}

function Seats({ play: { names, seats, teams, next } }: { play: QueuedPlay }): JSX.Element {
  return (
    <ul class="seats" aria-label="Seats">
      {names.map((name, seat) => (
        <li key={seat} aria-current={seat === next}>
          <SeatMark seat={seat} /> <bdi>{name}</bdi> <span class="muted">{seats[seat].agent ?? 'person'}</span>{' '}
          {teams && <span class="tag">{teams[seat]}</span>}
        </li>
      ))}
    </ul>
  );
}

function Log({ log }: Pick<QueuedPlay, 'log'>): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [log.at(-1)?.turn]);
  return (
    <ol ref={list} class="log" aria-label="What happened">
      {log.map(({ turn, action, events }) => (
        <li key={turn}>
          <b>{action ?? 'The game begins.'}</b>
          {events.map((text, at) => (
            <p key={at}>{text}</p>
          ))}
        </li>
      ))}
    </ol>
  );
}
