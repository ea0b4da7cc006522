import { matchupText } from '../../agents/matchup.js';
import { isScript } from '../../agents/registry.js';
import { COLUMN } from '../../analysis/columns.js';
import { estimateOf, exactly, roundedEstimate, wilson } from '../../analysis/estimate.js';
import { counted, figure, percent } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import { endingRate } from '../../analysis/metrics.js';
import { Sample } from '../../analysis/sample.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import type { GameRef } from '../variant.js';

type CrashCount = Pick<Study, 'firstCrash' | 'played'>;

const HANDFUL = 12;
const REPEATS = 5;

const UNFINISHED = [
  {
    kind: 'stall',
    ending: 'max_turns',
    what: 'hit the turn cap',
    fix: 'Some games never end. Add a rule that forces an end, or raise the cap if such games are only long.',
  },
  {
    kind: 'dead_end',
    ending: 'no_legal_actions',
    what: 'ran out of legal actions before anyone had won',
    fix: 'Some games get stuck. Give the player a way to pass, or make that position an outcome.',
  },
] as const;

/** What one game is enough to show. */
export function breakdowns(study: CrashCount, trials: readonly Trial[]): Finding<GameRef>[] {
  return [...crashes(study), ...UNFINISHED.flatMap((way) => unfinished(trials, way))];
}

export function crashes({ firstCrash, played }: CrashCount): Finding<GameRef>[] {
  if (!firstCrash) return [];
  const games = played.asked + played.controls;
  return [
    {
      kind: 'crash',
      subject: null,
      text: `${figure(played.crashed, 0)} of ${counted(games, 'game')}${played.controls > 0 ? ', controls included,' : ''} threw an exception. The first: ${firstCrash.message}`,
      estimate: roundedEstimate(wilson(played.crashed / games, games)),
      replay: firstCrash.replay,
      trace: firstCrash.trace,
    },
  ];
}

function unfinished(
  trials: readonly Trial[],
  { kind, ending, what, fix }: (typeof UNFINISHED)[number],
): Finding<GameRef>[] {
  const column = COLUMN.ended(ending);
  const countIn = (trial: Trial): number => trial.sample().sum(column).value;
  const struck = trials.filter((trial) => countIn(trial) > 0).sort((a, b) => countIn(b) - countIn(a));
  if (struck.length === 0) return [];
  const all = new Sample(
    trials.flatMap((trial) => trial.sample().tallies),
    struck[0].variant.scenario.players,
    'game',
  );
  const estimate = estimateOf(endingRate(all, [ending]));
  const where = trials.length > 1 ? `, in ${counted(struck.length, 'scenario')}` : '';
  const text = `${figure(all.sum(column).value, 0)} of ${counted(all.rows, 'game')} (${percent(estimate.value)}) ${what}${where}.`;
  return [
    {
      kind,
      subject: null,
      text,
      advice: fix,
      estimate,
      replay: struck[0].variant.gameOf(struck[0].sample().example(column)),
    },
  ];
}

export function repetitions(trial: Trial): Finding<GameRef>[] {
  const repeating = trial.matchupStats.findLast(
    // By seeds, since the games of one seed are meant to be alike.
    ({ distinct, games, matchup }) =>
      // A script may well play the same way every time.
      !matchup.agents.some((agent) => isScript(trial.variant.scenario.game, agent)) &&
      distinct.count <= HANDFUL &&
      games.rows / matchup.rotations >= Math.max(2, distinct.count) * REPEATS,
  );
  if (!repeating || !trial.sample().hasSoundGames) return [];
  const { matchup, distinct, games } = repeating;
  // Where chance alone decides, a few games can be all that there is to the game.
  if (distinct.count > 1 && trial.sample().sum(COLUMN.choices).value === 0) return [];
  return [
    {
      kind: 'few_distinct_games',
      subject: null,
      text:
        `The ${figure(games.rows, 0)} games of ${matchupText(matchup)} repeat just ${counted(distinct.count, 'distinct game')}, ` +
        'so their figures describe those few.',
      advice: 'Add chance to the setup, or use an agent that varies its play.',
      estimate: exactly(distinct.count),
      replay: trial.variant.gameOf({ matchup, game: 0 }),
    },
  ];
}
