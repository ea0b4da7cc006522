import type { JSX } from 'preact';
import type { Prompt, ShowView } from '../../src/live/broadcast/view.js';
import { usePage } from '../show/time.js';
import { shrunkToFit } from './fitting.js';
import { runsOf } from './runs.js';

/** What fits in the side panel, shared between the prompts on screen. */
const ROOM = { prompts: 4, linesOfNames: 6, lettersALine: 25, letters: 150 };
const CHIP_LETTERS = 3;
/** What a line holds of one name in bold, after its tick. */
const NAME_LETTERS = 19;

export function Prompts({ view }: { view: ShowView }): JSX.Element {
  const prompts = usePage(view.prompts, ROOM.prompts);
  return (
    <div class={prompts.length > 2 ? 'prompts crowded' : 'prompts'}>
      {prompts.map((prompt) => (
        <section key={prompt.commands[0]} class="prompt">
          {view.mode === 'seats' && (
            <Askees view={view} prompt={prompt} lines={Math.floor(ROOM.linesOfNames / prompts.length)} />
          )}
          <Commands prompt={prompt} letters={ROOM.letters / prompts.length} />
        </section>
      ))}
    </div>
  );
}

function Commands({ prompt, letters }: { prompt: Prompt; letters: number }): JSX.Element {
  const runs = runsOf(prompt.commands);
  const length = runs.reduce((sum, { text }) => sum + text.length + CHIP_LETTERS, 0);
  const pages = Math.ceil(length / Math.max(letters, ROOM.letters / 2));
  return (
    <p class="commands">
      {usePage(runs, Math.ceil(runs.length / pages)).map(({ first, text }) => (
        <kbd key={first} class={prompt.partial.includes(first) ? 'partial' : undefined}>
          {text}
        </kbd>
      ))}
    </p>
  );
}

/** In a crowd, only those who have yet to answer are named. */
function Askees({ view, prompt, lines }: { view: ShowView; prompt: Prompt; lines: number }): JSX.Element {
  const letters = prompt.seats.reduce((sum, seat) => sum + view.seats[seat].name.length + 1, 0) / prompt.seats.length;
  const most = lines * Math.max(1, Math.floor(ROOM.lettersALine / letters));
  const silent = prompt.seats.filter((seat) => !view.seats[seat].hasAnswered);
  const named = prompt.seats.length <= most ? prompt.seats : silent;
  const shown = usePage(named, most);
  const isRest = view.prompts.length > 1 && prompt === view.prompts.at(-1) && silent.length > most;
  if (isRest) return <p class="askees">Everyone else</p>;
  if (named.length === 0) return <p class="askees answered">All {prompt.seats.length} have answered</p>;
  return (
    <p class="askees">
      {shown.map((seat) => (
        <bdi
          key={seat}
          class={view.seats[seat].hasAnswered ? 'answered' : undefined}
          style={shrunkToFit(view.seats[seat].name, NAME_LETTERS)}
        >
          {view.seats[seat].name}
        </bdi>
      ))}
      {named.length > shown.length && <span class="muted">…</span>}
    </p>
  );
}

export function Answered({ view }: { view: ShowView }): JSX.Element {
  const seats = view.prompts.flatMap((prompt) => prompt.seats);
  const answered = seats.filter((seat) => view.seats[seat].hasAnswered).length;
  return (
    <p class="count">
      <b>{answered}</b> of {seats.length} answered
    </p>
  );
}
