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
.stage-plain { display: grid; gap: 1em; max-height: var(--stage-height); overflow: auto }
.stage-plain :is(.seats, .items) { display: flex; flex-wrap: wrap; gap: .25em }
.stage-plain .seats { gap: .5em }
.stage-plain .seat { padding: .4em .8em; border: 1px solid var(--line); border-radius: .5em; background: var(--surface) }
.stage-plain .seat b { margin-left: .6em; font-size: 1.2em }
.stage-plain .seat.won { border-color: var(--good); box-shadow: 0 0 0 1px var(--good) }
.stage-plain .item { min-width: 1.9em; padding: .1em .4em; border-radius: .3em; background: var(--sunken); text-align: center }
.stage-plain .none { color: var(--muted) }
.stage-plain table { border-collapse: collapse }
.stage-plain :is(th, td) { padding: .3em .9em .3em 0; text-align: left; vertical-align: baseline }
.stage-plain th { color: var(--muted); font-weight: 500 }
.stage-plain .fields > tbody > tr > th { width: 1%; white-space: nowrap }
.stage-plain :is(tr + tr, thead + tbody) { border-top: 1px solid var(--line) }
.stage-plain .grid td { min-width: 2em; height: 2em; padding: 0 .3em; border: 1px solid var(--line); text-align: center; vertical-align: middle; background: var(--surface) }
@media (prefers-reduced-motion: reduce) {
  *, *::before, *::after { animation: none !important; transition: none !important }
}`;
