import { counted } from '../analysis/figures.js';
import { shortList } from '../engine/names.js';
import type { Divergence, RecordedChoice, ReplayDiff } from '../replay/diff.js';
import type { DiffResult } from '../replay/files/diff-files.js';
import { finishText } from '../replay/finish.js';
import { isSameJson } from '../replay/mismatch.js';
import { differencesTable } from './diff-table.js';
import { printable } from './printable.js';
import { changeLines, cut, eventPair, shortJson, turnName } from './replay-values.js';
import { heading, page } from './terminal.js';

const MOST_TYPES_LISTED = 10;

/** A diff on about one screen. */
export function diffText(diff: DiffResult, fileA: string, fileB: string): string {
  const { header, rules, first_divergence: divergence, finish, turns } = diff;
  const sections = [
    [
      `A  ${fileA}: ${counted(turns.a, 'turn')}, ${finishText(finish.a)}`,
      `B  ${fileB}: ${counted(turns.b, 'turn')}, ${finishText(finish.b)}`,
    ].map(printable),
    [heading(headline(diff))],
    section('Header, A → B', changeLines(header)),
  ];
  if (areOtherGames(diff)) return page(sections);
  sections.push(section('Rules, A → B', changeLines(rules)));
  if (divergence) {
    const [a, b] = sidesOf(divergence);
    const differences = differencesTable(diff);
    sections.push(
      section(`First divergence, at ${turnName(divergence.turn)}`, [`  A  ${a}`, `  B  ${b}`]),
      section('The same', sameLines(diff)),
      differences.length > 0 ? [heading('Different (amounts are B minus A)'), ...differences] : [],
    );
  }
  return page(sections);
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [heading(title), ...lines.map(printable)] : [];
}

function areOtherGames({ header }: ReplayDiff): boolean {
  return header.some(({ key }) => key === 'game');
}

function headline(diff: ReplayDiff): string {
  const { first_divergence: divergence, different_types: types, turns, finish, same_choices: choices } = diff;
  if (diff.identical) return 'The replays are the same.';
  if (areOtherGames(diff)) return 'These are replays of different games.';
  if (!divergence) return 'The games play alike: every choice, every event and the ending are the same.';
  if (divergence.kind === 'ending') return 'Only the ending differs. Every choice and every event is the same.';
  if (choices < Math.min(turns.a, turns.b)) return `The choices differ from turn ${choices + 1}.`;
  if (turns.a !== turns.b) return shorterHeadline(diff);
  const isOne = types.length < 2;
  const subject = types.length === 0 ? 'the order of events' : listed(types);
  const result = isSameJson(finish.a, finish.b) ? '' : `, and with ${isOne ? 'it' : 'them'} the result`;
  const rest = types.length === 0 ? 'Every choice is the same.' : 'Every choice and every other event is the same.';
  return `Only ${subject} ${isOne ? 'differs' : 'differ'}${result}. ${rest}`;
}

function shorterHeadline({ header, rules, first_divergence: divergence, turns, finish }: ReplayDiff): string {
  const side = turns.a < turns.b ? 'a' : 'b';
  const name = side.toUpperCase();
  const stops = `until ${name} stops, after ${turnName(turns[side])}.`;
  if (divergence?.kind === 'event') return `The choices are the same ${stops} The events are not.`;
  const isCut = finish[side].ending !== null && header.length === 0 && rules.length === 0;
  const cause = isCut ? ` With the same seed and rules, ${name} is cut short, or the game's code changed.` : '';
  return `The games play alike ${stops}${cause}`;
}

function sidesOf(divergence: Divergence): string[] {
  const choiceText = (choice: RecordedChoice | null): string =>
    choice
      ? `round ${choice.round}, seat ${choice.seat} chooses ${shortJson(choice.action)}${choice.timed_out ? ', out of time' : ''}`
      : 'no such turn';
  switch (divergence.kind) {
    case 'choice':
      return [choiceText(divergence.a), choiceText(divergence.b)];
    case 'event':
      return eventPair(divergence.a, divergence.b);
    case 'ending':
      return [finishText(divergence.a), finishText(divergence.b)];
  }
}

function sameLines({ same_choices: choices, same_events: events, turns }: ReplayDiff): string[] {
  const extent = choices === Math.max(turns.a, turns.b) ? 'all' : 'the first';
  return [
    ...(choices > 0 ? [`  choices  ${extent} ${choices}`] : []),
    ...(events.length > 0 ? [`  events   ${listed(events.map(({ type, count }) => `${type} (${count})`))}`] : []),
  ];
}

function listed(names: readonly string[]): string {
  return shortList(
    names.map((name) => cut(name)),
    MOST_TYPES_LISTED,
  );
}
