import { hasRivals, playsForScore, type Scenario } from './game.js';
import { type FinalOutcome, teamMeans } from './outcome.js';

/** How well each seat did in a finished game: its share of the win or, in a game played for score, its side's score. */
export function payoffs(scenario: Scenario, outcome: FinalOutcome, into: number[]): number[] {
  if (!playsForScore(scenario.game)) return winShares(scenario, outcome, into);
  return Object.assign(into, sideScores(scenario, outcome.scores as number[], outcome.teams));
}

/**
 * Each seat's share of the win, from 0 to 1. A side is a team, or else one seat. Sides that win together split the win,
 * a draw is split by all, and each partner gets the whole share of its side. Seats without rivals get all or nothing.
 */
export function winShares(scenario: Scenario, outcome: FinalOutcome, into: number[]): number[] {
  const { winners } = outcome;
  const hasSides = hasRivals(scenario);
  const base = !hasSides ? Math.sign(winners.length) : winners.length === 0 ? evenShare(scenario, outcome) : 0;
  for (let seat = 0; seat < scenario.players; seat++) into[seat] = base;
  if (!hasSides) return into;
  const teams = scenario.game.teams && outcome.teams;
  const winningSides = teams ? new Set(winners.map((seat) => teams[seat])).size : winners.length;
  for (let at = 0; at < winners.length; at++) into[winners[at]] = 1 / winningSides;
  return into;
}

/** What a draw gives each seat. A team that had no rival and still did not win has lost. */
export function evenShare({ game, players }: Scenario, { teams }: FinalOutcome): number {
  const sides = game.teams ? new Set(teams).size : players;
  return sides > 1 ? 1 / sides : 0;
}

/** The score that each seat plays for: the mean of its team, or of all seats if they have no rivals. */
export function sideScores(
  scenario: Scenario,
  scores: readonly number[],
  teams: readonly string[] | undefined,
): readonly number[] {
  if (scenario.players > 1 && !hasRivals(scenario)) return teamMeans(scores, new Array(scenario.players).fill(''));
  return teams ? teamMeans(scores, teams) : scores;
}
