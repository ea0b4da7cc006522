import { PLAIN_STYLE } from './plain-style.js';

/** The styles that every scene starts with. A scene lives in a shadow tree, which only the theme's variables reach. */
export const SCENE_STYLE = `
*, *::before, *::after { box-sizing: border-box }
:host { display: block; font-variant-numeric: tabular-nums }
svg { display: block }
:where(svg) { fill: currentColor }
:where([data-keyed]) { transition: transform .4s ease-in-out, opacity .4s }
:where([data-action]) { cursor: pointer; touch-action: manipulation }
:where(:focus) { outline: none }
:where(:focus-visible) { outline: 3px solid var(--accent); outline-offset: -3px }
:where(svg :focus-visible) { outline: none; stroke: var(--accent); stroke-width: 4px; vector-effect: non-scaling-stroke }
:where(button) { padding: .45em .9em; border: 1px solid var(--line); border-radius: .5em; background: var(--surface);
  color: inherit; font: inherit }
:where(button:enabled:hover) { border-color: var(--accent) }
.stage-actions { display: flex; flex-wrap: wrap; gap: .4em; margin-top: 1em }
.stage-actions button { min-width: 2.75em; min-height: 2.75em; font-weight: 550 }
.stage-fault { padding: 1em; border: 2px solid var(--bad); border-radius: .5em; overflow-wrap: anywhere }
${PLAIN_STYLE}
@media (prefers-reduced-motion: reduce) {
  *, *::before, *::after { animation: none !important; transition: none !important }
}`;
