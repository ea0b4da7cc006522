/** A value scores 1 in the sweet range, 0 outside the hard range, and linearly between. */
export interface Band {
  sweet_min?: number;
  sweet_max?: number;
  hard_min?: number;
  hard_max?: number;
}

export const COMPONENTS = ['length', 'progression', 'complexity', 'resolution', 'fairness'] as const;
export type Component = (typeof COMPONENTS)[number];

/** For each component, its bands by the name of the metric that they score. They replace its default bands. */
type Bands = Partial<Record<Component, Record<string, Band>>>;

/** What a game's `fun`, or a `--fun` file, may say. Whatever is left out keeps its default. */
export interface FunSettings {
  weights?: Partial<Record<Component, number>>;
  /** What each ending is worth to `resolution`, from 0 to 1. `next_phase` is a phase that leads to another. */
  endings?: Partial<Record<'win' | 'loss' | 'draw' | 'next_phase', number>>;
  game?: Bands;
  phase?: Bands;
}
