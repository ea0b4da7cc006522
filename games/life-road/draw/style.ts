import { h } from 'playproof';

const TABLE = `
.life-road { display: grid; grid-template: "land leaders" var(--stage-height) / minmax(0, 1fr) 16.5em; gap: .7em; line-height: 1.25 }
.narrow .life-road { grid-template: "land" 14em "desk" auto "leaders" auto / minmax(0, 1fr); gap: .5em }
ul, p, h3 { margin: 0; padding: 0; list-style: none }
.up { color: var(--good) }
.down { color: var(--bad) }
.who { display: flex; gap: .35em; align-items: center; min-width: 0 }
.name { overflow: hidden; font-weight: 650; text-overflow: ellipsis; white-space: nowrap }
.row .long, .destination .long { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden;
  line-height: 1.2; white-space: normal; overflow-wrap: anywhere }
.row .long, .destination .long { font-size: .8em }
.badge { flex: none; width: 2.1em; border-radius: .5em; background: var(--own); color: var(--on-accent); font-size: .85em;
  font-weight: 750; line-height: 1.6; text-align: center; white-space: nowrap; overflow: hidden }
.stop { --tone: #22303f; --on-tone: #fff }
.payday { --tone: #17753f; --on-tone: #fff }
.tax { --tone: #b92d28; --on-tone: #fff }
.gain { --tone: #bfe8c6 }
.bill { --tone: #fbf3e0 }
.hazard { --tone: #ffb067 }
.chance { --tone: #b4dcfa }
.life { --tone: #ffd955 }
.baby { --tone: #fbc4dd }`;

const MAP = `
.land { grid-area: land; position: relative; overflow: hidden; border-radius: .9em;
  background: linear-gradient(rgb(96 178 92 / 26%), rgb(96 178 92 / 26%)), var(--page) }
.map { position: absolute; top: 3%; width: 100%; height: 56%; overflow: visible; transition: height .6s }
.full .map, .narrow .map { height: 94% }
svg text { font-weight: 700; text-anchor: middle; dominant-baseline: central }
.world { transition-duration: .6s }
.kerb, .tarmac, .dashes { fill: none; stroke-linecap: round }
.kerb { stroke: var(--surface); stroke-width: 80 }
.tarmac { stroke: #667080; stroke-width: 70 }
.dashes { stroke: #e9e6d8; stroke-width: 3; stroke-dasharray: 6 10 }
.trunk { fill: #8a6846 }
.leaves { fill: #5da65f }
.needles { fill: #39845a }
.wall { fill: #f1e6cf }
.roof { fill: #c2634b }
.tile { fill: var(--tone) }
.tile text { fill: var(--on-tone, #22262e); letter-spacing: -.5px }
.tile path { stroke: #fff; stroke-width: 3; stroke-linejoin: round }
.sign rect { fill: var(--surface); stroke: var(--ink); stroke-width: 2 }
.sign text { font-size: 18px }
.car { transform: scale(var(--car)); transition: transform .6s }
.car text { fill: var(--on-accent); font-size: 17px }
.body { fill: var(--own); stroke: var(--surface); stroke-width: 2.5 }
.wheel { fill: #1d2129; stroke: #fff; stroke-width: 1.5 }
.parked { transition: transform .9s ease-in-out, opacity .2s }
.parked.away { transition: none }
.crowd circle { fill: var(--ink) }
.crowd text { font-size: 12px }
.home path { fill: var(--good) }
.home.estates path { fill: var(--warn) }
.home text { font-size: 17px }
.hero { offset-rotate: 0deg; offset-distance: 100%; animation: travel .6s ease-in-out }
.halo { fill: var(--surface); stroke: var(--ink); stroke-width: 3 }
.flow { fill: none; stroke: var(--ink); stroke-width: calc(3px * var(--car)); stroke-dasharray: 2 12; stroke-linecap: round }
.coin { offset-rotate: 0deg; offset-distance: 80%; animation: travel-all 1.1s ease-in-out infinite backwards }
.coin circle { fill: #ffd955; stroke: #7a5600; stroke-width: 2 }
.coin text { fill: #4d3600; font-size: 14px }
@keyframes travel { from { offset-distance: 0% } }
@keyframes travel-all { from { offset-distance: 0% } to { offset-distance: 100% } }`;

const PANELS = `
.desk { grid-area: land; z-index: 1; display: flex; align-items: end; justify-content: center; min-height: 0; padding: .7em }
.narrow .desk { grid-area: desk; align-items: start; min-height: 11em; padding: 0 }
.panel { width: min(100%, 37em); max-height: 100%; overflow: hidden auto; border: 1px solid var(--line); border-radius: .8em;
  background: var(--surface); animation: deal .25s ease-out }
.wide .panel { box-shadow: 0 .3em 1.2em rgb(0 0 0 / 28%) }
.card { display: grid; grid-template-columns: minmax(0, 1fr); gap: .45em; padding-bottom: .6em }
.card > * { padding-inline: .8em }
.title { display: flex; gap: 1em; justify-content: space-between; padding-block: .4em; background: var(--tone); color: var(--on-tone, #22262e) }
.title > b { font-size: 1.2em }
.title .who { flex: 0 1 auto; max-width: 45% }
.title .badge { box-shadow: 0 0 0 .12em var(--surface) }
.sums { display: grid; grid-template-columns: auto 1fr; gap: .15em .6em; align-items: baseline }
.sums b { text-align: right }
.sums span { color: var(--muted); font-size: .9em }
.payees, .turned, .belongings, .offers, .stocks, .stocks div { display: flex; flex-wrap: wrap; gap: .35em; align-items: center }
.payees .who { max-width: 9em }
.stream { width: 3.6em; height: .9em; background: radial-gradient(circle, #d9a400 38%, transparent 44%) 0 0 / .9em .9em;
  clip-path: polygon(0 0, 85% 0, 100% 50%, 85% 100%, 0 100%); animation: stream .4s linear infinite }
span.life { padding: .15em .4em; border-radius: .3em; background: var(--tone); color: #22262e; font-weight: 700; white-space: nowrap }
.turned .life { animation: turn-over .4s backwards }
.facts { display: grid; grid-template-columns: repeat(auto-fill, minmax(9.5em, 1fr)); gap: .2em .6em }
.facts b { font-size: 1.2em }

.spinner { display: flex; gap: 1em; align-items: center; width: min(100%, 22em); padding: .5em .9em }
.spinner svg { flex: none; width: 7em; fill: var(--on-accent); font-size: inherit }
.spinner > div { min-width: 0; font-size: 1.15em }
.spinner text { font-size: 14px }
.wheel-face { transform: rotate(var(--stop)); animation: whirl .7s cubic-bezier(.1, .6, .3, 1) }
.hub { fill: var(--surface) }
.pointer { fill: var(--ink); stroke: var(--surface); stroke-width: 2 }
.spinner .spun { fill: var(--ink); font-size: 23px; animation: appear .65s steps(1) }

.choices { display: grid; gap: .5em; padding: .6em }
.belongings span { padding: .15em .55em; border-radius: 1em; background: var(--sunken); font-size: .85em }
.offers { align-items: stretch }
.offers button { display: grid; flex: 1 1 5em; gap: .1em; align-content: center; padding: .55em .5em; border-width: 2px }
.offers small, .stocks small { color: var(--muted); font-size: .85em }
.offers .spin { border-color: var(--accent); background: var(--accent); color: var(--on-accent) }
.offers .spin small { color: inherit }
.offers .spin:focus-visible { outline-color: var(--on-accent); outline-offset: -6px }
.stocks { justify-content: space-between }
.stocks div { flex: 1 1 17em; gap: .2em }
.stocks button { flex: 1 0 1.7em; height: 2.3em; padding: 0; font-weight: 650 }

.finale { display: grid; grid-template-columns: repeat(auto-fit, minmax(14.5em, 1fr)); gap: .6em; align-self: center; width: min(100%, 42em); padding: .8em }
.winner { grid-column: 1 / -1; min-width: 0; font-size: 1.15em; text-align: center }
.winner .who { justify-content: center; font-size: 1.6em }
.destination { min-width: 0; padding: .6em; border-radius: .6em; background: var(--sunken); text-align: center }
.destination svg { height: 2.4em; margin: auto; fill: var(--good) }
.estates svg { fill: var(--warn) }
.destination h3 { margin: .2em 0 .4em; font-size: 1.1em }
.destination li { display: flex; flex-wrap: wrap; gap: 0 .35em; align-items: center; padding: .15em 0 }
.fortune { display: flex; gap: .35em; align-items: center; margin-left: auto }
.fortune .life { font-size: .75em }
.fortune b { flex: none; min-width: 3.8em; text-align: right }
@keyframes deal { from { opacity: 0; transform: translateY(1em) } }
@keyframes stream { to { background-position: .9em 0 } }
@keyframes turn-over { from { color: transparent; transform: rotateY(180deg) } 50% { color: transparent } }
@keyframes whirl { from { transform: rotate(calc(var(--stop) - 620deg)) } }
@keyframes appear { from { opacity: 0 } }`;

const LEADERBOARD = `
.leaderboard { grid-area: leaders; display: flex; flex-direction: column; min-height: 0 }
.heading { display: flex; justify-content: space-between; padding: .1em .3em .4em; color: var(--muted); font-size: .9em }
.heading b { color: var(--ink) }
.leaderboard ul { position: relative; flex: 0 1 calc(var(--rows) * 3.5em); min-height: 0 }
.row { position: absolute; display: grid; grid-template-columns: 1.9em auto minmax(0, 1fr) auto; gap: .05em .35em; align-content: center;
  align-items: center; width: 100%; height: calc(100% / var(--rows)); padding: 0 .5em 0 .2em; border: solid transparent; border-width: 0 0 .25em;
  border-radius: .6em .6em .6em .6em / .6em .6em .85em .85em; background: var(--surface) padding-box; transition-duration: .6s; animation: appear .5s }
.row.own { box-shadow: inset 0 0 0 .12em var(--accent) }
.place, .climb { font-weight: 700; text-align: center; white-space: nowrap }
.place { color: var(--muted) }
.climb { font-size: .7em }
.why { grid-column: 2 / -1; overflow: hidden; color: var(--muted); font-size: .85em; text-overflow: ellipsis; white-space: nowrap }`;

export const STYLE = h('style', null, TABLE, MAP, PANELS, LEADERBOARD);
