import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RenderedReplay } from '../../src/drawing/render-replay.js';
import type { PageData } from '../../src/report/html/document.js';
import { ReplayPlayer } from '../stage/replay-player.js';
import { Command } from './command.js';

export const Replays = createContext<PageData['replays']>({});

interface Cited {
  /** The command that plays the game. */
  command: string;
  title: string;
  /** What the game is there to show. */
  text: string;
}

/** A button that opens the game's replay; or, if the page does not hold that, why not and its command. */
export function Watch(cited: Cited): JSX.Element {
  const rendered = useContext(Replays)[cited.command] ?? { left_out: 'it was not recorded' };
  const [isOpen, setOpen] = useState(false);
  if ('left_out' in rendered) {
    return (
      <div class="replay-left-out">
        <p class="aside">This replay was left out, as {rendered.left_out}. To see it:</p>
        <Command text={cited.command} />
      </div>
    );
  }
  return (
    <>
      <button type="button" class="watch" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Watch a game
      </button>
      {isOpen && <ReplayDialog {...cited} packed={rendered.packed} onClose={() => setOpen(false)} />}
    </>
  );
}

function unpack(packed: string): RenderedReplay {
  return JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true))));
}

function ReplayDialog({
  command,
  title,
  text,
  packed,
  onClose,
}: Cited & { packed: string; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const rendered = useMemo(() => unpack(packed), [packed]);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // A dialog gives the focus to its first button, which the player's keys would not hear from.
    dialog.current?.querySelector<HTMLElement>('.replay-player')?.focus({ preventScroll: true });
  }, []);
  return (
    <dialog ref={dialog} class="replay-dialog" aria-label={title} onClose={onClose}>
      <header>
        <h2>{title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      <p class="lead">{text}</p>
      <ReplayPlayer rendered={rendered} />
      <Command text={command} />
    </dialog>
  );
}
