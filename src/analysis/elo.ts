import { type Estimate, roundedEstimate } from './estimate.js';

/** A clean sweep is infinitely many points, so ratings stop at odds of 1,000 to 1. */
const MOST_ELO = 1200;

/**
 * How many Elo points an agent stands above those on the other sides. `score` is its part of the wins, with draws
 * shared, over `games` games.
 */
export function eloLead(score: Estimate, sides: number, games: number): Estimate {
  const points = (share: number): number =>
    Math.max(-MOST_ELO, Math.min(MOST_ELO, 400 * Math.log10((share * (sides - 1)) / (1 - share))));
  const halfGame = 0.5 / (games + 1);
  const value = Math.max(halfGame, Math.min(1 - halfGame, score.value));
  return roundedEstimate({ value: points(value), low: points(score.low), high: points(score.high) }, 1);
}

/** The rating of an agent that stands `lead` above one rated `base`. The two are measured in separate games. */
export function addElo(base: Estimate, lead: Estimate): Estimate {
  const value = base.value + lead.value;
  const reach = (end: 'low' | 'high'): number => {
    const [a, b] = [base[end] - base.value, lead[end] - lead.value];
    return Math.sqrt(a * a + b * b);
  };
  return roundedEstimate({ value, low: value - reach('low'), high: value + reach('high') }, 1);
}
