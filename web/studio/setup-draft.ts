import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../src/analysis/figures.js';
import type { LoadedCode } from '../../src/live/studio/game-reloader.js';
import type { Preview, Setup } from '../../src/live/studio/setup.js';
import { useAnswer } from './link.js';

/** The setup that is being picked, and what the server makes of it. */
export interface Draft {
  setup: Setup;
  change(change: Partial<Setup>): void;
  reset(): void;
  preview: Preview | undefined;
  fault: string | undefined;
}

/** It outlasts a reload of the page, unless the studio was started with other options. */
export function useSetup({ outline, number }: LoadedCode): Draft {
  const [key] = useState(() => JSON.stringify([outline.name, outline.setup]));
  const [setup, setSetup] = useState<Setup>(() => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? outline.setup);
  const { answer: preview, fault } = useAnswer('preview', { setup }, number);
  useEffect(() => sessionStorage.setItem(key, JSON.stringify(setup)), [key, setup]);
  return {
    setup,
    change: (change) => setSetup((now) => ({ ...now, ...change })),
    reset: () => setSetup(outline.setup),
    preview,
    fault: fault ?? preview?.faults[''],
  };
}

export function changesIn({ with: ids, set }: Setup): string {
  const keys = Object.keys(set);
  const parts = [...ids, ...(keys.length > 0 ? [`${counted(keys.length, 'rule')} changed`] : [])];
  return parts.length > 0 ? parts.join(', ') : 'the usual rules';
}
