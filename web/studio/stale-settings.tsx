import type { JSX } from 'preact';
import type { Outline } from '../../src/live/studio/outline.js';
import type { RuleControl } from '../../src/live/studio/rule-controls.js';
import type { Preview, Setup } from '../../src/live/studio/setup.js';
import { resized } from './seat-fields.js';

/** The parts of a setup that the game no longer has a control for, in words, and the setup without them. */
export interface Stale {
  texts: string[];
  without: Setup;
}

export function staleIn(setup: Setup, preview: Preview, outline: Outline): Stale {
  const isKept = (key: string): boolean => !Object.hasOwn(preview.faults, key) || hasControl(preview.controls, key);
  const isOffered = (id: string): boolean => preview.modifiers.some((modifier) => modifier.id === id);
  const settings = Object.entries(setup.set);
  const count = Math.max(outline.players.min, Math.min(outline.players.max, setup.seats.length));
  return {
    texts: [
      ...settings.filter(([key]) => !isKept(key)).map(([key, value]) => `${key}=${value}: ${preview.faults[key]}`),
      ...setup.with.filter((id) => !isOffered(id)).map((id) => `The modifier ${id} is gone.`),
      ...(count === setup.seats.length ? [] : [`The game cannot have ${setup.seats.length} seats.`]),
    ],
    without: {
      ...setup,
      set: Object.fromEntries(settings.filter(([key]) => isKept(key))),
      with: setup.with.filter(isOffered),
      seats: resized(setup.seats, count, outline),
    },
  };
}

function hasControl(controls: readonly RuleControl[], key: string): boolean {
  return controls.some((control) =>
    control.kind === 'group' ? hasControl(control.controls, key) : control.key === key,
  );
}

export function StaleSettings({ stale, onDrop }: { stale: Stale; onDrop(without: Setup): void }): JSX.Element {
  return (
    <section class="notice stack" role="alert">
      <div class="heading">
        <h2>Some settings no longer fit the game</h2>
        <button type="button" class="primary" onClick={() => onDrop(stale.without)}>
          Drop these settings
        </button>
      </div>
      {stale.texts.map((text) => (
        <p key={text}>{text}</p>
      ))}
    </section>
  );
}
