import type { ColumnSet } from '../analysis/column-set.js';
import { COLUMN, ROW_ENDINGS } from '../analysis/columns.js';

/** The games that went the same way, each by its distance from the batch's first. */
type Outcome = [ending: string, turns: number, winners: number[], games: number[]];

interface Branch {
  next: Branch[];
  games: number[] | undefined;
}

/** What the `games` view unfolds into a row for each game. Real rows would cost more than a quick game does. */
export function outcomesOf({ rows, columns }: ColumnSet, players: number, firstGame: number): Outcome[] {
  const column = (name: string): Float64Array => columns.get(name) as Float64Array;
  const [games, endings, turns] = [COLUMN.game, COLUMN.ending, COLUMN.metric('turns')].map(column);
  const wins = Array.from({ length: players }, (_none, seat) => column(COLUMN.win(seat)));
  const outcomes: Outcome[] = [];
  // A tree with a level for the turns, the ending and each seat's part in the win: quicker than any key for a map.
  const root: Branch = { next: [], games: undefined };

  for (let row = 0; row < rows; row++) {
    let branch = follow(follow(root, turns[row] | 0), endings[row] | 0);
    for (let seat = 0; seat < players; seat++) branch = follow(branch, wins[seat][row] > 0 ? 1 : 0);
    if (!branch.games) {
      branch.games = [];
      outcomes.push([ROW_ENDINGS[endings[row]], turns[row], winnersOf(wins, row), branch.games]);
    }
    branch.games.push((games[row] - firstGame) | 0);
  }
  return outcomes;
}

function follow({ next }: Branch, at: number): Branch {
  next[at] ??= { next: [], games: undefined };
  return next[at];
}

function winnersOf(wins: readonly Float64Array[], row: number): number[] {
  return wins.flatMap((shares, seat) => (shares[row] > 0 ? [seat] : []));
}
