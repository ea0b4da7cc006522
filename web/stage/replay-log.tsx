import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RenderedReplay, ToldTurn } from '../../src/drawing/render-replay.js';

interface ReplayLogProps {
  rendered: RenderedReplay;
  round: number;
  onRound(round: number): void;
}

/** A line for each round, with the one that is showing told in full. */
export function ReplayLog({ rendered, round, onRound }: ReplayLogProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.children[round];
    // Not scrollIntoView, which would move the page too.
    if (current instanceof HTMLElement) list.current?.scrollTo(0, current.offsetTop - list.current.clientHeight / 4);
  }, [round, rendered]);

  return (
    <div class="replay-log">
      <ol ref={list} aria-label="What happened">
        {rendered.rounds.map(({ turns }, at) => (
          <li key={at} aria-current={at === round ? 'step' : undefined}>
            <button type="button" tabIndex={at === round ? 0 : -1} onClick={() => onRound(at)}>
              <span class="replay-number">{at > 0 && at}</span>
              {turns.length > 1 ? `${turns.length} seats move` : (turns[0]?.action ?? 'Setup')}
            </button>
            {at === round && turns.map((turn) => tell(turn, turns.length > 1))}
          </li>
        ))}
        {rendered.closing && <li class="replay-closing">{rendered.closing}</li>}
      </ol>
    </div>
  );
}

function tell({ action, events }: ToldTurn, withAction: boolean): JSX.Element {
  return (
    <div class="replay-turn">
      {withAction && <b>{action}</b>}
      {events.map((text, at) => (
        <p key={at}>{text}</p>
      ))}
    </div>
  );
}
