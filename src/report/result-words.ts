// Sentences about a result, which the terminal and the pages share.

import { agentIn } from '../analysis/agent-metric.js';
import { agentName, lineupName } from '../analysis/agent-name.js';
import { beforeAndAfter, counted, figure, percent, type Writer, withInterval } from '../analysis/figures.js';
import { ALMOST_NEVER, type Finding } from '../analysis/finding.js';
import { FUN_CAVEAT, TOO_LITTLE_FOR_FUN } from '../analysis/fun-model.js';
import { shortList } from '../engine/names.js';
import type { BalanceResult } from '../studies/balance/balance.js';
import type { ChoiceSummary, ChoiceVerdict, Thresholds } from '../studies/balance/choice-summary.js';
import type { ChangeVerdict, MetricChange } from '../studies/compare/change.js';
import type { CompareResult } from '../studies/compare/compare.js';
import type { CrossTable } from '../studies/players/cross-table.js';
import type { RunResult } from '../studies/run/run.js';
import type { ForbiddenStack } from '../studies/sweep/broken-stacks.js';
import type { Verdict } from '../studies/sweep/modifier-effects.js';
import type { SweepResult } from '../studies/sweep/sweep-result.js';
import { leadMatchupOf, rankedChoices, sureGap } from './result-figures.js';

const MOST_STEPS = 5;
const MOST_NAMED = 12;
const MOST_WORTH_PLAYING = 100_000;
const NEARLY_ALWAYS_WON = 0.9;
const MOSTLY_THE_DEAL = 0.8;
const LARGE_SEAT_EDGE = 0.1;
const MOST_CHANGES_NAMED = 4;

export const CHOICE_VERDICTS: Record<ChoiceVerdict, { name: string; meaning: string }> = {
  dominant: { name: 'dominant', meaning: 'it is nearly always the right move' },
  must_have: { name: 'must-have', meaning: 'a player loses badly without it, and much less without similar choices' },
  needed: { name: 'needed', meaning: 'a player does worse without it, which is not a problem by itself' },
  underused: {
    name: 'underused',
    meaning: 'the player does better when made to take it, so it may be stronger than it looks here',
  },
  // Not shown as "fair", which would say that it is worth its cost.
  fair: {
    name: 'optional',
    meaning:
      'a player can do without it. This does not show that it is worth taking: a worthless choice is optional too',
  },
  weak: {
    name: 'weak',
    meaning: 'it is seldom taken, and taking it hurts. That is right only for a curse or for passing',
  },
  unsure: { name: 'unsure', meaning: 'it may be optional, but it had too few games to rule out a large effect' },
};

/** What sets "optional" apart from "unsure", in figures that the reader can check. Nothing if no choice is either. */
export function thresholdWords({ thresholds, metric, choices }: BalanceResult, write: Writer): string[] {
  const isNeeded = Object.values(choices).some(({ denied, verdict }) => denied && ['fair', 'unsure'].includes(verdict));
  if (!thresholds || !isNeeded) return [];
  const { small, large } = thresholds;
  const about = metric === 'score' ? 'about ' : '';
  return [
    `To be optional and not unsure, the range of "denied" must stay above ${about}${write(-large)}. For a choice that is taken ${percent(ALMOST_NEVER)} of the time or less, the range of "forced" must instead stay between ${about}${write(-2 * small)} and ${write(large)}.`,
  ];
}

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const ONLY_BALANCE_TESTS_CARDS =
  'If a modifier that you ship adds or changes cards, test them first with balance --with, as a sweep does not.';

/** One thing to do. A command is kept apart from its text, since the terminal must not wrap it. */
export type Step = string | { text: string; command: string };

export function stepText(step: Step): string {
  return typeof step === 'string' ? step : `${step.text} ${step.command}`;
}

/** Each step once, worst first. */
export function stepsFor(findings: readonly Finding[]): string[] {
  const counts = new Map<string, number[]>();
  for (const { kind, advice = kind === 'crash' ? 'The game crashes. Fix that first.' : undefined, players } of findings)
    if (advice) counts.set(advice, [...(counts.get(advice) ?? []), ...(players ? [players] : [])]);
  const steps = Array.from(counts, ([advice, players]) =>
    players.length > 0 ? `With ${EITHER.format([...new Set(players)].map(String))} players: ${advice}` : advice,
  );
  return steps.length > MOST_STEPS + 1
    ? [...steps.slice(0, MOST_STEPS), `See the findings for ${steps.length - MOST_STEPS} more.`]
    : steps;
}

/** The findings' steps, then the cards that are not taken, which may be meant so, and then those that are not settled. */
export function balanceSteps(result: BalanceResult): Step[] {
  const { findings, intended = [] } = result;
  if (!Object.values(result.choices).some(({ denied }) => denied))
    return [
      ...stepsFor(findings),
      'No choice could be tried, so this report says nothing about them. See what was left out.',
    ];
  const told = new Set([...findings, ...intended].map(({ subject }) => subject));
  const rest = rankedChoices(result).filter(([kind, choice]) => !choice.is_later_use && !told.has(kind));
  const untaken = (wanted: ChoiceVerdict): string[] =>
    rest
      .filter(
        ([kind, { verdict, take_rate: taken }]) =>
          verdict === wanted && taken.value <= ALMOST_NEVER && kind.includes(':'),
      )
      .map(([kind]) => kind)
      .reverse();
  const [weak, unused] = [untaken('weak'), untaken('fair')];
  const step = (start: string, kinds: readonly string[], end: string): string[] =>
    kinds.length > 0 ? [`${start}: ${shortList(kinds, MOST_NAMED)}. ${end}`] : [];
  const when = findings.length > 0 ? 'Once the above is fixed, look again at any' : 'Improve any';
  const improve = `${when} that you mean to be worth taking.`;
  return [
    ...stepsFor(findings),
    ...step('The player almost never takes these, and does worse when it must, the worst first', weak, improve),
    ...step(
      'The player almost never takes these, though taking one does little harm',
      unused,
      `They may be worth nothing, or a stronger choice may hide their worth. ${improve}`,
    ),
    ...stepToSettle(result, rest),
  ];
}

/** Names the choices that are not settled, and gives the command for the first. */
function stepToSettle({ thresholds, metric }: BalanceResult, choices: readonly [string, ChoiceSummary][]): Step[] {
  const unsure = choices.flatMap(([kind, { command_to_settle: command, take_rate: taken }]) =>
    command ? { kind, command, taken } : [],
  );
  if (unsure.length === 0) return [];
  const [{ kind, command, taken }] = unsure;
  const { small, large, even } = thresholds as Thresholds;
  const loss = taken.value > ALMOST_NEVER ? large : 2 * small;
  const lossText = metric === 'score' ? `${figure(loss)} points` : `${figure(100 * loss, 0)} wins in 100`;
  const bar =
    even > 0
      ? `the range of the first agent's wins stays above ${percent(even - loss)}`
      : `the first agent is clearly less than ${lossText} behind the second`;
  const kinds = unsure.map((each) => each.kind);
  const text = `These had too few games for a verdict: ${shortList(kinds, MOST_NAMED)}. To settle ${kind}, run this command. It matters little if ${bar}:`;
  return [{ text, command }];
}

/** The findings' steps, and then what only the designer can judge: a game that is nearly always won, or that the deal decides. */
export function runSteps(result: RunResult): string[] {
  const lead = leadMatchupOf(result);
  const isJudged = result.luck !== undefined && !result.best_agent?.plays_poorly;
  const isAgainstGame = lead && (lead.endings.loss > 0 || result.players === 1) && !result.objective;
  const won = isJudged && isAgainstGame && lead.endings.win > 0 ? lead.endings.win / lead.games : 0;
  const tooEasy = `With ${lineupName(lead ?? { agents: [] })}, ${percent(won)} of games are won. If a practised player should lose more often, make the game harder.`;
  const { value: byDeal = 0, low: surelyByDeal = 0 } = result.luck?.deal_share ?? {};
  const tooLucky = `The deal alone decides ${percent(byDeal)} of the result. If play should matter more, give players choices that can turn a game.`;
  return [
    ...stepsFor(result.findings),
    ...(won > NEARLY_ALWAYS_WON ? [tooEasy] : []),
    ...(surelyByDeal > MOSTLY_THE_DEAL ? [tooLucky] : []),
  ];
}

/** What was seen, without the advice. */
export function evidenceOf({ text, advice, players }: Finding): string {
  return (players ? `${players} players. ` : '') + (advice ? text.slice(0, -advice.length).trimEnd() : text);
}

/** The modifiers that a sweep advises so. One that brings a finding of its own is never advised for shipping. */
function modifiersAdvised({ summary }: SweepResult, verdict: Verdict | 'held_back'): string[] {
  return summary.top_modifiers.flatMap(({ id, verdict: own, new_findings: faults = [] }) => {
    const isHeldBack = faults.length > 0 && own !== 'rework';
    if (verdict === 'held_back') return isHeldBack ? `${id} (${faults.join(', ')})` : [];
    return own === verdict && !isHeldBack ? id : [];
  });
}

/** A scenario has too few games for a finding about seats, but enough for a warning. */
function oneSidedAlone(result: SweepResult): string[] {
  const shipped = [...modifiersAdvised(result, 'default'), ...modifiersAdvised(result, 'unlockable')];
  return shipped.filter((id) =>
    result.scenarios.some(
      ({ forced_sequence: stack, first_seat_advantage: edge }) =>
        stack.join() === id && Math.abs(sureGap(edge)) > LARGE_SEAT_EDGE,
    ),
  );
}

/** What to fix, forbid, ship and rework. */
export function sweepSteps(result: SweepResult): string[] {
  const step = (start: string, names: readonly string[], end = ''): string[] =>
    names.length > 0 ? [`${start}: ${shortList(names, MOST_NAMED)}.${end}`] : [];
  const ofGame = result.findings.filter(({ smallest_stack: cause }) => cause?.length === 0);
  const fixes = [
    ...stepsFor(result.findings.filter(({ kind }) => kind !== 'broken_stack')),
    ...stepsFor(ofGame),
    ...step('Forbid these stacks', (result.stacks_to_forbid ?? []).map(forbiddenName)),
  ];
  const heldBack = step(
    'Do not ship yet, as their games show findings that the plain game does not',
    modifiersAdvised(result, 'held_back'),
  );
  if (result.partial) return [...fixes, 'Finish the run before you ship or rework any modifier.'];
  if (result.can_judge_fun === false) return [...fixes, ...heldBack, TOO_LITTLE_FOR_FUN];
  const ship = [
    ...step('Ship switched on, as they clearly add fun', modifiersAdvised(result, 'default')),
    ...step('Ship as unlockables, as they cost little or no fun', modifiersAdvised(result, 'unlockable')),
  ];
  const how = result.stopped
    ? ' Raise --games, or narrow --until.'
    : ' Add --until fun:0.3 to play on until they settle.';
  return [
    ...fixes,
    ...step('Rework, as they clearly take fun away', modifiersAdvised(result, 'rework')),
    ...heldBack,
    ...ship,
    ...step(
      'Before you ship these, check with run --with that one seat does not win too often, as it did here',
      oneSidedAlone(result),
    ),
    ...(ship.length > 0 ? [ONLY_BALANCE_TESTS_CARDS] : []),
    ...step('Too few games to tell', modifiersAdvised(result, 'unsure'), how),
  ];
}

/** How unlike agents did, the changes that are known to be good or bad, and then the first few others. `nameOf` is what to call a metric. */
export function compareSteps(result: CompareResult, nameOf: (metric: string) => string): string[] {
  const { findings, metrics, side_names: names = { a: 'side A', b: 'side B' } } = result;
  const step = (start: string, ...verdicts: ChangeVerdict[]): string[] => {
    const told = Object.entries(metrics)
      .filter(([metric, { verdict }]) => verdicts.includes(verdict) && agentIn(metric) === undefined)
      .sort(([, first], [, second]) => sizeOfChange(second) - sizeOfChange(first))
      .map(
        ([metric, { a, b }]) => `${nameOf(metric)} goes from ${beforeAndAfter(metric, a.value, b.value).join(' to ')}`,
      );
    return told.length > 0 ? [`${start}: ${shortList(told, MOST_CHANGES_NAMED)}.`] : [];
  };
  const changes = [
    ...step('Worse', 'worse'),
    ...step('Better', 'better'),
    ...step('For you to judge', 'higher', 'lower'),
  ];
  return [
    ...stepsFor(findings),
    ...agentSteps(result),
    ...(changes.length > 0
      ? [
          `From "${names.a}" to "${names.b}", these change clearly. Keep the change if they are what you want.`,
          ...changes,
        ]
      : []),
    ...(Object.values(metrics).some(isClear) ? [] : [noChangeText(result)]),
  ];
}

const isClear = ({ verdict }: MetricChange): boolean => verdict !== 'same' && verdict !== 'unsettled';

/** Whoever sets unlike agents against each other wants to know who wins, even if that has not changed. */
function agentSteps({ metrics }: CompareResult): string[] {
  const told = Object.entries(metrics).flatMap(([metric, change]) => {
    const agent = agentIn(metric);
    if (agent === undefined) return [];
    if (change.verdict === 'same') return `${agent} wins ${withInterval(change.a, percent)} of games on both sides.`;
    const how = isClear(change) ? 'a clear change' : 'which could be luck';
    return `${agent} wins ${percent(change.a.value)} of games before and ${percent(change.b.value)} after, ${how}.`;
  });
  return told.length > 0 ? [told.join(' ')] : [];
}

function sizeOfChange({ a, b }: MetricChange): number {
  return Math.abs(b.value - a.value) / (Math.abs(a.value) + Math.abs(b.value));
}

export function noChangeText({ metrics }: CompareResult): string {
  const changes = Object.values(metrics);
  if (changes.length === 0) return 'The two sides have no finished games in common, so there is nothing to compare.';
  return changes.every(({ verdict }) => verdict === 'same')
    ? 'The two sides played the very same games. Change one with --vs, --vs-with, --vs-rules or a second game.'
    : 'No difference is larger than luck could make it.';
}

export function forbiddenName({ stack, depth }: ForbiddenStack): string {
  return stack.join(' + ') + (depth > stack.length ? ` (in a stack of ${depth} or more)` : '');
}

export function crossTableSentences({ cycles, unbeaten }: CrossTable): string[] {
  return [
    ...cycles.map(
      (cycle) => `There is a cycle: ${cycle[0]} beats ${[...cycle.slice(1), cycle[0]].join(', which beats ')}.`,
    ),
    ...(unbeaten.length > 0
      ? [`In the games of this table, nothing clearly beats ${unbeaten.map(agentName).join(', or ')}.`]
      : []),
  ];
}

export function luckSentences({ luck }: RunResult): string[] {
  return [
    ...(luck?.weaker_wins ?? []).map(
      ({ agent, win_share: share }) =>
        `Against the best player, ${agentName(agent)} wins ${withInterval(share, percent)}.`,
    ),
    ...(luck?.deal_share
      ? [
          `Luck that favours a player however they play, such as the deal, explains ${withInterval(luck.deal_share, percent)} of the differences between results.`,
        ]
      : []),
  ];
}

/** What it would take to settle a difference. Nobody would play a million games for it. */
export function settlingText(games: number | null): string {
  if (games === null) return '';
  return games > MOST_WORTH_PLAYING ? 'no difference was seen' : `about ${counted(games, 'game')} would tell`;
}

export function positionSentences({ from_turn: turn }: Pick<RunResult, 'from_turn'>): string[] {
  return turn === undefined
    ? []
    : [
        `Every game starts at turn ${turn} of the replay, with its hidden cards as they were. The figures say what happens from there, and nothing about the game's balance.`,
      ];
}

export function funCaveat({ can_judge_fun: canJudge }: Pick<RunResult, 'can_judge_fun'>): string {
  return canJudge === false ? TOO_LITTLE_FOR_FUN : FUN_CAVEAT;
}
