/** The styles of a game with no `draw`. Its board scrolls if it must, and its buttons always show. */
export const PLAIN_STYLE = `
.stage-plain { display: flex; flex-direction: column; max-height: var(--plain-height, var(--stage-height)); line-height: 1.25 }
.stage-plain .board { display: flex; flex-wrap: wrap; gap: .5em 1.2em; align-content: start; min-height: 0; overflow: auto;
  font-size: calc(1em * var(--fit, 1)) }
.stage-plain .board > * { max-width: 100% }
.stage-plain .board > :is(.facts, .seat, .seats, .legend) { width: 100% }
.stage-plain .stage-actions { flex: none; position: sticky; bottom: 0; max-height: calc(var(--stage-height) * .4); margin-top: .6em;
  padding: .3em 0; overflow: auto; background: var(--plain-behind, none) }
.stage-plain .stage-actions button { min-height: 2.4em; padding-block: .2em; border-color: var(--accent) }
.stage-plain .stage-actions.many { gap: .3em; font-size: .8em }
.stage-plain h4 { margin: 0; color: var(--muted); font-size: .85em; font-weight: 600 }
.stage-plain :is(.facts, .pile, .items) { display: flex; flex-wrap: wrap; gap: .25em .3em }
.stage-plain .facts { gap: .1em .9em; align-items: baseline }
.stage-plain .fact { color: var(--muted); font-size: .9em; overflow-wrap: anywhere }
.stage-plain .fact b { color: var(--ink); font-size: 1.1em }
.stage-plain .seats { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(12.5em, 100%), 1fr)); gap: .4em }
.stage-plain .seats:empty { display: none }
.stage-plain .seat { display: flex; flex-wrap: wrap; gap: .3em 1em; align-content: start; min-width: 0; padding: .35em .6em;
  border: 1px solid var(--line); border-left: .3em solid var(--own); border-radius: .4em }
.stage-plain .seat > .facts { width: 100% }
.stage-plain .seat bdi { font-weight: 700; overflow-wrap: anywhere }
.stage-plain .seat.won { box-shadow: inset 0 0 0 2px var(--good) }
.stage-plain .seat.won > .facts > em { color: var(--good); font-style: normal; font-weight: 700 }
.stage-plain .team { padding: 0 .5em; border: 1px solid var(--muted); border-radius: 1em }
.stage-plain .pile { align-content: start }
.stage-plain .pile > h4 { width: 100% }
.stage-plain .board > .pile.short { order: 1 }
.stage-plain .board > :is(.seats, .legend) { order: 2 }
.stage-plain .pile.short { align-items: baseline; font-size: .85em }
.stage-plain .pile.short > h4 { width: auto; font-size: 1em }
.stage-plain .item { min-width: 1.9em; padding: .1em .4em; border-radius: .3em; background: var(--sunken); text-align: center }
.stage-plain .item b { font-weight: 500 }
.stage-plain .item small { margin-left: .3em; font-size: 1em }
.stage-plain .board > .other .items { font-size: 1.3em; font-weight: 600 }
.stage-plain .card { display: flex; flex-direction: column; gap: .1em; flex-grow: 1; width: min-content; min-width: 7.2em;
  max-width: 11em;
  padding: .25em .4em; text-align: left;
  border: 1px solid var(--line); border-radius: .4em; background: var(--surface); overflow-wrap: normal }
.stage-plain .card.playing { flex-grow: 0; width: auto; min-width: 3.8em }
.stage-plain .card.wordy { min-width: 11em }
.stage-plain button.card { border-color: var(--accent); box-shadow: inset 0 0 0 1px var(--accent) }
.stage-plain button.card:hover { background: var(--sunken) }
.stage-plain .card button { padding: .2em .4em; border-color: var(--accent); color: var(--accent); font-size: .85em }
.stage-plain .card.spent { opacity: .5 }
.stage-plain .card.back { flex-grow: 0; min-width: 3em; min-height: 3em; align-items: center; justify-content: center;
  background: repeating-linear-gradient(45deg, var(--sunken) 0 .3em, var(--line) .3em .6em) }
.stage-plain :is(.top, .foot) { display: flex; gap: .2em; align-items: start; justify-content: space-between; width: 100% }
.stage-plain .top { font-size: .92em }
.stage-plain .top b { min-width: 0; overflow-wrap: break-word }
.stage-plain .red { color: var(--bad) }
.stage-plain .cost { flex: none; min-width: 1.3em; max-width: 60%; padding: 0 .2em; border: 1px solid var(--warn);
  border-radius: 1em; font-size: .9em; font-weight: 700; text-align: center }
.stage-plain .traits { font-size: .8em }
.stage-plain .traits span { display: inline-block; width: max-content; max-width: 12.5em; overflow-wrap: anywhere }
.stage-plain .traits span:not(:last-child)::after { content: ","; margin-right: .3em }
.stage-plain .foot { gap: .4em; margin-top: auto; font-size: .8em }
.stage-plain .foot em { color: var(--accent); font-style: normal; font-weight: 700 }
.stage-plain .foot :is(i, small) { color: var(--muted); font-size: 1em }
.stage-plain .foot :is(small, strong) { margin-left: auto }
.stage-plain .foot strong { font-size: 1.3em }
.stage-plain .legend { margin: 0; color: var(--muted); font-size: .8em }
.stage-plain .legend span { margin-right: .8em }
.stage-plain .legend b { color: var(--ink); font-weight: 600 }
.stage-plain .none { color: var(--muted) }
.stage-plain table { border-collapse: collapse }
.stage-plain :is(th, td) { padding: .2em .9em .2em 0; text-align: left; vertical-align: baseline }
.stage-plain th { color: var(--muted); font-weight: 500 }
.stage-plain :is(tr + tr, thead + tbody) { border-top: 1px solid var(--line) }
.stage-plain .grid td { min-width: 2em; height: 2em; padding: 0 .3em; border: 1px solid var(--line); text-align: center;
  vertical-align: middle; background: var(--surface) }
.narrow .stage-plain .board { font-size: .875em }
.narrow .stage-plain .board > :is(.facts, .other) { order: -2 }
.narrow .stage-plain .board:not(:has(.own)) > .seats { order: -1 }
.narrow .stage-plain .board > :has([data-action]) { order: -1 }`;
