import { figure, percent } from '../../analysis/figures.js';
import { type ChoiceUse, detailedUses } from '../choices/choice-use.js';
import type { Probes } from '../findings/probes.js';

const GAMES = 60;
const MOST_CHOICES_TOLD = 6;
/** A choice is a part of a strategy if this share of the seats take it. A scarce one is, if it is taken this often when offered. */
const LEAST_SHARE = 0.5;

export interface Strategy {
  agent: string;
  /** Such as "buy hex twice from turn 2, then florin 3 times from turn 3.". */
  text: string;
}

/** What each of these agents does in games with itself. */
export async function strategiesOf({ surveys, scenario }: Probes, agents: readonly string[]): Promise<Strategy[]> {
  const random = (await surveys.of('random'))?.sample();
  const strategies: Strategy[] = [];
  for (const agent of agents) {
    const sample = (await surveys.of(agent, GAMES))?.sample();
    const text = sample && describe(detailedUses(scenario, sample, random), scenario.game.gameTurns ? 'turn' : 'move');
    if (text) strategies.push({ agent, text });
  }
  return strategies;
}

/** Cards are told in the order in which they are first taken. Where a game has none, its actions are told by how often. */
function describe(uses: readonly ChoiceUse[], unit: string): string {
  const main = uses.filter(({ detail, takeRate }) => !detail?.isLaterUse && takeRate.value > 0);
  const cards = main.flatMap(({ row, detail, ...use }) =>
    row && detail && Math.max(detail.takers, use.takeRate.value) >= LEAST_SHARE ? { ...use, ...detail } : [],
  );
  if (cards.length > 0) {
    const weightOf = ({ takers, times, takeRate }: (typeof cards)[number]): number =>
      Math.max(takers * times, takeRate.value);
    const chief = cards.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, MOST_CHOICES_TOLD);
    const nameOf = ({ verb, thing }: Pick<ChoiceUse, 'verb' | 'thing'>, before?: Pick<ChoiceUse, 'verb'>): string =>
      verb === before?.verb ? `${thing}` : `${verb || 'take'} ${thing}`;
    if (chief.length > 1 && chief.every(({ firstTurn }) => Math.abs(firstTurn - chief[0].firstTurn) < 1))
      return `${chief.map((use, at) => nameOf(use, chief[at - 1])).join(', ')}, in no fixed order.`;
    const told = chief
      .sort((a, b) => a.firstTurn - b.firstTurn)
      .map(
        (use, at) =>
          `${nameOf(use, chief[at - 1])} ${timesText(use.times)} from ${unit} ${figure(Math.max(1, use.firstTurn), 0)}`,
      );
    return `${told.join(', then ')}.`;
  }
  const told = main
    .sort((a, b) => b.takeRate.value - a.takeRate.value)
    .slice(0, MOST_CHOICES_TOLD)
    .map(({ kind, takeRate }) => `${kind} ${percent(takeRate.value)}`);
  return told.length > 0 ? `when it can, it takes ${told.join(', ')}.` : '';
}

function timesText(times: number): string {
  return ['once', 'twice'][Math.round(times) - 1] ?? `${figure(times, 0)} times`;
}
