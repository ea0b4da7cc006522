import type { Ending } from '../../engine/match.js';
import { gameTurnsIn } from '../../engine/wording.js';
import { scoresText, winningTeams } from '../../replay/finish.js';
import type { Show } from './show.js';
import type { ShowResults } from './view.js';

const MOST_WINNERS_NAMED = 3;

/** An exception's message may hold a secret, so only the host is told it. */
const HEADLINES: Record<Exclude<Ending, 'win' | 'scored'>, string> = {
  draw: 'A draw',
  loss: 'The game wins',
  no_legal_actions: 'No move is left',
  max_turns: 'Out of turns',
  error: 'The game broke down',
};

export function resultsOf({ current, commands, wins }: Show): ShowResults {
  if (!current) return { headline: HEADLINES.error, figures: [] };
  const { match, replay } = current.live;
  const { ending, outcome } = replay;
  const { names } = current;
  const winners = outcome?.winners ?? [];
  const { lead, worstPlaces } = current.places;
  const worst = winners.length === 1 ? worstPlaces[winners[0]] : undefined;
  const figures = [
    { label: 'Team', value: (outcome && winningTeams(outcome).join(' and ')) || undefined },
    { label: 'Winning score', value: outcome?.scores?.[winners[0]] },
    { label: 'Ended by', value: outcome?.reason?.replaceAll('_', ' ') },
    match.scenario.game.gameTurns
      ? { label: 'Turns', value: gameTurnsIn(match) }
      : { label: 'Rounds', value: match.round },
    { label: 'Commands from chat', value: commands },
    { label: 'Lead changes', value: worstPlaces.length > 1 ? lead.changes : undefined },
    { label: "Winner's lowest place", value: worstPlaces.length > 2 ? worst : undefined },
    { label: 'Wins: chat – bots', value: ending === 'scored' ? undefined : `${wins.people} – ${wins.bots}` },
  ];
  return {
    headline:
      ending === 'win'
        ? winnersText(winners.map((seat) => names[seat]))
        : ending === 'scored'
          ? `It ends with ${scoresText(outcome?.scores ?? [])}`
          : HEADLINES[ending ?? 'error'],
    figures: figures.flatMap(({ label, value }) =>
      value === undefined ? [] : { label, value: value.toLocaleString('en') },
    ),
  };
}

function winnersText(names: readonly string[]): string {
  if (names.length === 1) return `${names[0]} wins!`;
  return `${names.length > MOST_WINNERS_NAMED ? `${names.length} players` : names.join(' and ')} win!`;
}
