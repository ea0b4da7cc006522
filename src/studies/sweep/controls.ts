import { type Matchup, seedIndexOf } from '../../agents/matchup.js';
import type { Metrics } from '../../analysis/metrics.js';
import { Results, type Series, type Trial } from '../results.js';
import type { Study } from '../study.js';
import type { Variant } from '../variant.js';
import type { Stacks } from './stacks.js';

/** Where games can miss the scored phase, a figure needs at least this many that reached it. */
const FEWEST_REACHING = 10;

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
    const results = (): Results => new Results(matchups, study.base.scenario.players, study.model);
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

  /** Each seed draws a fresh prefix for each depth, which is played alone, and then with each of `ids` that fits. */
  contrastGames(ids: readonly string[], from: number, to: number): Series[] {
    return this.depths.flatMap((depth, depthAt) =>
      this.matchups.flatMap((matchup, matchupAt) =>
        [...this.gamesByPrefix(depth, matchup, from, to).values()].flatMap(({ prefix, games }) => {
          const alone = this.stacks.variant(prefix, depth);
          const tried = ids.flatMap((id) => {
            const variant = this.stacks.fits(prefix, id) && this.stacks.variant([...prefix, id], depth);
            return typeof variant === 'object'
              ? [{ variant, contrast: (this.contrasts.get(id) as Contrast[])[depthAt] }]
              : [];
          });
          if (typeof alone === 'string' || tried.length === 0) return [];
          const shared = { matchup, games, lastPhase: this.scoredPhase(depth) };
          return [
            { ...shared, variant: alone, into: tried.map(({ contrast }) => contrast.without.matchupStats[matchupAt]) },
            ...tried.map(({ variant, contrast }) => ({
              ...shared,
              variant,
              into: [contrast.with.matchupStats[matchupAt]],
            })),
          ];
        }),
      ),
    );
  }

  private gamesByPrefix(
    depth: number,
    matchup: Matchup,
    from: number,
    to: number,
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
