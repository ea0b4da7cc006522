import { scoreText } from '../analysis/figures.js';
import type { Ending } from '../engine/match.js';
import type { FinalOutcome } from '../engine/outcome.js';
import { playerName } from '../engine/wording.js';

export interface Finish {
  ending: Ending | null;
  outcome: FinalOutcome | null;
}

export function finishOf({ ending, outcome }: Finish): Finish {
  return { ending, outcome };
}

/** Only what was recorded counts, since a replay from Playproof 0.1.0 holds the winners alone. */
export function finishesAsRecorded(recorded: Finish, played: Finish): boolean {
  const keys = Object.keys(recorded.outcome ?? { winners: [] }) as (keyof FinalOutcome)[];
  const isSame = (key: keyof FinalOutcome): boolean =>
    JSON.stringify(recorded.outcome?.[key]) === JSON.stringify(played.outcome?.[key]);
  return recorded.ending === played.ending && keys.every(isSame);
}

const ENDING_TEXTS: Record<Exclude<Ending, 'win' | 'scored'>, string> = {
  draw: 'a draw',
  loss: 'a loss',
  no_legal_actions: 'a seat with no legal action',
  max_turns: 'the cap on turns',
  error: 'an error in the game',
};
const MOST_SCORES_TOLD = 6;

/** Completes "it ends with …". */
export function finishText({ ending, outcome }: Finish, names: readonly string[] = []): string {
  if (!ending) return 'no ending yet';
  const reason = outcome?.reason === undefined ? '' : ` (${outcome.reason})`;
  const scores = outcome?.scores && scoresText(outcome.scores);
  if (ending === 'scored') return `${scores ?? 'no winner'}${reason}`;
  const result = ending === 'win' ? `a win for ${winnersText(outcome, names)}` : ENDING_TEXTS[ending];
  return `${result}${reason}${scores ? `, and ${scores}` : ''}`;
}

export function winningTeams({ winners, teams }: FinalOutcome): string[] {
  return teams ? [...new Set(winners.map((seat) => teams[seat]))] : [];
}

function winnersText(outcome: FinalOutcome | null, names: readonly string[]): string {
  if (!outcome?.winners.length) return 'nobody';
  const seats = outcome.winners.map((seat) => playerName(seat, names)).join(', ');
  return outcome.teams ? `${winningTeams(outcome).join(' and ')}: ${seats}` : seats;
}

export function scoresText(scores: readonly number[]): string {
  if (scores.length === 1) return `a score of ${scoreText(scores[0])}`;
  return scores.length > MOST_SCORES_TOLD
    ? `a top score of ${scoreText(Math.max(...scores))}`
    : `scores of ${scores.map(scoreText).join(' / ')}`;
}
