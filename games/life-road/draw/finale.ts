import { h, type Scene } from 'playproof';
import type { Player } from '../state.js';
import { dollars, shortDollars } from '../wording.js';
import { badge, destinationOf, nameOf } from './labels.js';
import { standingsOf } from './leaderboard.js';
import type { Drawing } from './map.js';

const MOST_RESIDENTS = 5;
const MOST_WINNERS_NAMED = 3;

/** The winner, and who lives at each of the two destinations. */
export function drawFinale(players: readonly Player[], winners: readonly number[], { rules, names }: Drawing): Scene {
  const standings = standingsOf(players, rules);

  function drawDestination(millionaire: boolean): Scene {
    const seats = standings.filter((seat) => players[seat].millionaire === millionaire);
    const residents = seats
      .slice(0, MOST_RESIDENTS)
      .map((seat) =>
        h(
          'li',
          null,
          h('div', { class: 'who' }, badge(seat, names), nameOf(seat, names)),
          h(
            'div',
            { class: 'fortune' },
            h('span', { class: 'life', title: 'LIFE tiles' }, `${players[seat].lifeTiles} LIFE`),
            h('b', null, shortDollars(players[seat].cash)),
          ),
        ),
      );
    const { name, outline } = destinationOf(millionaire);
    const rest = seats.length - residents.length;
    return h(
      'div',
      { class: millionaire ? 'destination estates' : 'destination' },
      h('svg', { viewBox: '0 0 80 40', 'aria-hidden': 'true' }, h('path', { d: outline })),
      h('h3', null, name),
      h('ul', null, residents),
      (rest > 0 || seats.length === 0) && h('small', null, rest > 0 ? `and ${rest} more` : 'Nobody retired here.'),
    );
  }

  const named = winners.slice(0, MOST_WINNERS_NAMED).map((seat) => [badge(seat, names), nameOf(seat, names)]);
  return h(
    'div',
    { key: 'finale', class: 'panel finale' },
    h(
      'div',
      { class: 'winner' },
      h('div', { class: 'who' }, named),
      `${winners.length === 1 ? 'wins' : 'share the win,'} with ${dollars(players[winners[0]].cash)}`,
    ),
    drawDestination(true),
    drawDestination(false),
  );
}
