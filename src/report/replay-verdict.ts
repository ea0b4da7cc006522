import { counted } from '../analysis/figures.js';
import type { Game } from '../engine/game.js';
import { shortList } from '../engine/names.js';
import type { Playing, ReplayResult } from '../replay/files/verify.js';
import { finishText } from '../replay/finish.js';
import type { Mismatch } from '../replay/mismatch.js';
import { printable } from './printable.js';
import { changeLines, eventPair, shortJson, turnName } from './replay-values.js';
import { page } from './terminal.js';

const MOST_ACTIONS_LISTED = 12;

/** Whether the replay still holds, and how its choices fared under other rules. */
export function replayVerdict(game: Game, result: ReplayResult): string {
  const { other_rules: other } = result;
  const sections = [[...(other ? ['The recorded rules:'] : []), ...ownVerdict(game, result)]];
  if (other) {
    const title = other.changes.length > 0 ? 'Other rules:' : 'The options change no rule.';
    sections.push([title, ...changeLines(other.changes), ...otherVerdict(game, other)]);
  }
  return page(sections.map((lines) => lines.map(printable)));
}

function ownVerdict(game: Game, result: ReplayResult): string[] {
  const { mismatch, version, turns } = result;
  const versions = `version ${shortJson(version.recorded)} of ${game.name}, and this is version ${shortJson(version.played)}`;
  const changed = version.recorded === version.played ? undefined : `It was recorded with ${versions}.`;
  if (!mismatch) {
    const verdict = `Verified: ${counted(turns, 'turn')} as recorded, and ${finishText(result, game.seatNames)}.`;
    return [verdict, ...errorLines(result), ...(changed ? [changed] : [])];
  }
  if (mismatch.kind === 'no_error') {
    const causes =
      "Either it is fixed, or it was thrown outside the turns: by an agent, in search, or by the game's metrics.";
    return ['Every turn matches, but the recorded error does not happen.', causes, ...(changed ? [changed] : [])];
  }
  const isCut = mismatch.kind === 'out_of_turns';
  const cause = isCut
    ? "Turns are missing from the end of the file, or the game's code has changed and goes on for longer."
    : "The replay was edited, or the game's code has changed and its version has not.";
  const heading = isCut ? 'The replay is cut short' : 'The replay no longer matches';
  return [
    `${heading} at ${turnName(mismatch.turn)}.`,
    ...details(game, mismatch),
    ...errorLines(result),
    changed ?? cause,
  ];
}

function otherVerdict(game: Game, other: Playing): string[] {
  const { mismatch, turns } = other;
  if (!mismatch) {
    return [
      `Under these rules every choice still fits: ${counted(turns, 'turn')}, and ${finishText(other, game.seatNames)}.`,
      ...errorLines(other),
    ];
  }
  const where = `at ${turnName(mismatch.turn)}`;
  const headings: Partial<Record<Mismatch['kind'], string>> = {
    action: `the choice ${where} is no longer legal`,
    seat: `another seat is to act ${where}`,
    ended_early: `the game ends sooner, ${where}`,
    out_of_turns: `the game needs more choices than the replay has, ${where}`,
  };
  const heading = headings[mismatch.kind] ?? `the game throws ${where}`;
  return [`Under these rules ${heading}.`, ...details(game, mismatch), ...errorLines(other)];
}

function details(game: Game, mismatch: Mismatch): string[] {
  const [recorded, played] = sidesOf(game, mismatch);
  return [`  recorded  ${recorded}`, `  played    ${played}`];
}

function sidesOf(game: Game, mismatch: Mismatch): string[] {
  switch (mismatch.kind) {
    case 'seat':
      return [`seat ${mismatch.recorded} acts`, `seat ${mismatch.played} is to act`];
    case 'round':
      return [`round ${mismatch.recorded}`, `round ${mismatch.played}`];
    case 'action': {
      const legal = shortList(mismatch.legal.map(shortJson), MOST_ACTIONS_LISTED);
      return [`the action ${shortJson(mismatch.recorded)}`, `the legal actions are ${legal}`];
    }
    case 'event':
      return eventPair(mismatch.recorded, mismatch.played);
    case 'ending':
      return [finishText(mismatch.recorded, game.seatNames), finishText(mismatch.played, game.seatNames)];
    case 'ended_early':
      return ['the game goes on', `it ends with ${finishText(mismatch.played, game.seatNames)}`];
    case 'out_of_turns':
      return ['no such turn', 'the game goes on'];
    case 'new_error':
      return ['no error', 'an error'];
    case 'no_error':
      return ['an error', 'no error'];
  }
}

function errorLines({ error }: Playing): string[] {
  return error ? [`The game threw: ${error.message}`, ...error.trace.map((frame) => `    ${frame}`)] : [];
}
