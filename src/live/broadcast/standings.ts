import { hasRivals } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import { teamMeans } from '../../engine/outcome.js';
import type { Standing } from './view.js';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const EXACT = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const SHORTENED_FROM = 10_000;
const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** By seat. Winners come first, and the rest go by score. Partners share a place, and so do equal scores. */
export function standingsOf(match: Match): Standing[] {
  const { scenario, outcome } = match;
  const [scores, teams] = [match.scores(), match.teams()];
  const values = scores && teams ? teamMeans(scores, teams) : scores;
  const ranks = Array.from({ length: scenario.players }, (_none, seat) =>
    outcome?.winners.includes(seat) ? Number.POSITIVE_INFINITY : (values?.[seat] ?? 0),
  );
  const sideCount = (seats: number[]): number => new Set(seats.map((seat) => teams?.[seat] ?? seat)).size;
  const hasPlaces = hasRivals(scenario) && (scores !== undefined || outcome !== undefined);
  return ranks.map((rank, seat) => ({
    place: hasPlaces ? 1 + sideCount([...ranks.keys()].filter((other) => ranks[other] > rank)) : undefined,
    score: scores && (Math.abs(scores[seat]) < SHORTENED_FROM ? EXACT : SHORT).format(scores[seat]),
    team: teams?.[seat],
  }));
}

/** Such as `3rd of 50, with 340K`. Empty for a game that has no places or scores. */
export function standingText(standings: readonly Standing[], seat: number): string {
  const { place, score, team } = standings[seat] ?? {};
  const sides = new Set(standings.map((standing, at) => standing.team ?? at)).size;
  return [
    place && `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'} of ${sides}`,
    score && `with ${score}`,
    team && `on team ${team}`,
  ]
    .filter(Boolean)
    .join(', ');
}
