import { type Matchup, seedIndexOf } from '../../agents/matchup.js';
import { GROUPS } from '../../analysis/measure.js';
import type { Metrics } from '../../analysis/metrics.js';
import type { GameRange } from '../../runner/batch.js';
import { EvenResults, type Results, type Series, type Trial } from '../results.js';
import type { Study } from '../study.js';
import type { Variant } from '../variant.js';
import type { Stacks } from './stacks.js';

/** Where games can miss the scored phase, a figure needs at least this many that reached it. */
const FEWEST_REACHING = 10;
/** Past any seed that a sweep is asked for, and in other groups than the first seeds, so that intervals rest on more groups. */
const FIRST_REPEATED_SEED = GROUPS * 2 ** 20 + GROUPS / 4;

/** The same seeds and prefixes, played with a modifier and without it. */
interface Contrast {
  depth: number;
  with: Results;
  without: Results;
}

/** The games that a sweep adds in order to say what each modifier is worth. They stop after the scored phase. */
export class Controls {
  private readonly trials = new Map<Variant, Trial>();
  private readonly contrasts = new Map<string, Contrast[]>();

  constructor(
    private readonly study: Study,
    private readonly stacks: Stacks,
    private readonly matchups: readonly Matchup[],
    private readonly depths: readonly number[],
  ) {
    const results = (): Results => new EvenResults(matchups, study.base.scenario.players, study.model);
    for (const id of stacks.ids)
      this.contrasts.set(
        id,
        depths.map((depth) => ({ depth, with: results(), without: results() })),
      );
  }

  /** In a game with `atDepth` and phases, a stack is judged by the phase at its depth, and not by the whole game. */
  scoredPhase(depth: number): number | undefined {
    const { game, book } = this.study;
    return game.atDepth && game.phase ? book.stack.length + depth : undefined;
  }

  /** Undefined if too few games reached the scored phase. */
  scored(results: Results, depth: number): Metrics | undefined {
    const metrics = results.metrics(this.scoredPhase(depth));
    const { rows } = metrics.sample;
    return rows > 0 && rows >= Math.min(results.games, FEWEST_REACHING) ? metrics : undefined;
  }

  /** A fixed stack to measure against, such as the baseline at a depth. */
  reference(stack: readonly string[], depth: number): Trial {
    const variant = this.stacks.variant(stack, depth) as Variant;
    const trial =
      this.trials.get(variant) ?? this.study.trial(variant, this.matchups, { lastPhase: this.scoredPhase(depth) });
    this.trials.set(variant, trial);
    return trial;
  }

  referencesUpTo(games: number): Series[] {
    return [...this.trials.values()].flatMap((trial) => trial.upTo(games));
  }

  contrastsOf(id: string): Contrast[] {
    return (this.contrasts.get(id) ?? []).filter((contrast) => contrast.with.games > 0);
  }

  /** The series of the modifier's scenario at depth 1, which then count as its controls too, and so are played once. */
  shareGames(id: string, series: readonly Series[]): Series[] {
    const [contrast] = this.contrasts.get(id) as Contrast[];
    return series.map((each, at) => ({ ...each, into: [...each.into, contrast.with.matchupStats[at]] }));
  }

  /**
   * Each seed draws a fresh prefix for each depth, which is played alone, and then with each of `ids` that fits.
   * `isShared` says that `shareGames` gave the games of each modifier alone.
   */
  contrastGames(ids: readonly string[], games: GameRange, isShared = false): Series[] {
    return this.depths.flatMap((depth) =>
      this.matchups.flatMap((matchup) => this.gamesAt(depth, matchup, ids, games, isShared && depth === 1)),
    );
  }

  /** Further games of the quick matchups, on seeds of their own: `times[n]` times the games in all, for matchup `n`. */
  repeatedGames(ids: readonly string[], { from, to }: GameRange, times: readonly number[]): Series[] {
    return this.depths.flatMap((depth) =>
      this.matchups.flatMap((matchup, at) => {
        const [first, more] = [FIRST_REPEATED_SEED * matchup.rotations, times[at] - 1];
        return this.gamesAt(depth, matchup, ids, { from: first + from * more, to: first + to * more }, false);
      }),
    );
  }

  private gamesAt(
    depth: number,
    matchup: Matchup,
    ids: readonly string[],
    range: GameRange,
    isShared: boolean,
  ): Series[] {
    const matchupAt = this.matchups.indexOf(matchup);
    return [...this.gamesByPrefix(depth, matchup, range).values()].flatMap(({ prefix, games }) => {
      const alone = this.stacks.variant(prefix, depth);
      const tried = ids.flatMap((id) => {
        const variant = this.stacks.fits(prefix, id) && this.stacks.variant([...prefix, id], depth);
        const contrast = (this.contrasts.get(id) as Contrast[])[this.depths.indexOf(depth)];
        return typeof variant === 'object' ? [{ variant, contrast }] : [];
      });
      if (typeof alone === 'string' || tried.length === 0) return [];
      // A scenario plays its games to their end, so the other side does too.
      const common = { matchup, games, lastPhase: isShared ? undefined : this.scoredPhase(depth) };
      return [
        { ...common, variant: alone, into: tried.map(({ contrast }) => contrast.without.matchupStats[matchupAt]) },
        ...(isShared ? [] : tried).map(({ variant, contrast }) => ({
          ...common,
          variant,
          into: [contrast.with.matchupStats[matchupAt]],
        })),
      ];
    });
  }

  private gamesByPrefix(
    depth: number,
    matchup: Matchup,
    { from, to }: GameRange,
  ): Map<string, { prefix: string[]; games: number[] }> {
    const groups = new Map<string, { prefix: string[]; games: number[] }>();
    for (let game = from; game < to; game++) {
      const prefix = this.stacks.drawPrefix(`prefix:${depth}:${seedIndexOf(matchup, game)}`, depth - 1);
      if (!prefix) break;
      const group = groups.get(String(prefix)) ?? { prefix, games: [] };
      groups.set(String(prefix), group);
      group.games.push(game);
    }
    return groups;
  }
}
