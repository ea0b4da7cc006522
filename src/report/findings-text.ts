import { counted } from '../analysis/figures.js';
import { type Finding, findingId, type ReportedFindings } from '../analysis/finding.js';
import { shortList } from '../engine/names.js';
import type { Stop } from '../studies/stopping-schedule.js';
import type { ResultHead } from '../studies/summaries.js';
import { bestAgentNotes, bestAgentSentences } from './best-agent-text.js';
import { printable } from './printable.js';
import { evidenceOf, funCaveat, type Step } from './result-words.js';
import { heading, wrapped } from './terminal.js';

const MOST_OF_A_KIND = 3;
const MOST_LEFT_OUT = 5;
const LARGE_GAME_NUMBER =
  '(That is the number of one game. Extra tests use large numbers, so that their seeds are new.)';

export function findingLines(finding: Finding, text = finding.text): string[] {
  return [
    ...wrapped('  ', `${findingId(finding)}: ${text}`),
    ...(finding.trace ?? []).map((frame) => `    ${printable(frame)}`),
    ...seeLines(finding.replay),
  ];
}

/** The command that plays an example game. It is never broken, so that it can be copied. */
export function seeLines(command: string): string[] {
  // A result stores only the command, so the game's number is read from it.
  const note = /--only \d{9,}$/.test(command) ? [`    ${LARGE_GAME_NUMBER}`] : [];
  return [`    see: ${printable(command)}`, ...note];
}

/** What a report opens with. */
export function whatToDo(steps: readonly Step[]): string[] {
  const lines = steps.flatMap((step, at) => {
    const number = `  ${at + 1}. `;
    if (typeof step === 'string') return wrapped(number, step);
    return [...wrapped(number, step.text), `     ${printable(step.command)}`];
  });
  return lines.length > 0 ? [heading('What to do'), ...lines] : [];
}

/** `more` is further lines that belong under the heading. */
export function findingsSection(
  { findings, unsettled, intended = [] }: ReportedFindings,
  more: readonly string[] = [],
): string[] {
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  const lines = kinds.flatMap((kind) => {
    const alike = findings.filter((finding) => finding.kind === kind);
    const rest = alike.slice(MOST_OF_A_KIND).map(({ subject }) => String(subject));
    const others =
      rest.length > 0 ? wrapped('  ', `${kind}, ${counted(rest.length, 'other')}: ${shortList(rest, 8)}`) : [];
    return [
      ...alike.slice(0, MOST_OF_A_KIND).flatMap((finding) => findingLines(finding, evidenceOf(finding))),
      ...others,
    ];
  });
  return [
    heading(lines.length + more.length > 0 ? 'Findings, worst first' : 'No findings'),
    ...lines,
    ...more,
    ...unsettledLines(unsettled),
    ...(intended.length > 0 ? wrapped('  ', `Marked as intended: ${shortList(intended.map(findingId), 6)}.`) : []),
  ];
}

/** The worst has its figures, and the rest only their names. */
function unsettledLines([worst, ...rest]: readonly Finding[]): string[] {
  if (!worst) return [];
  const others = shortList(rest.map(findingId), 6);
  return [
    '  Too few games to tell whether these are problems. To find out, raise --games or add --thorough.',
    ...wrapped('    ', `${findingId(worst)}: ${evidenceOf(worst)}`),
    ...(rest.length > 0 ? wrapped('    ', `${counted(rest.length, 'other')}: ${others}`) : []),
  ];
}

export function playerLines({ best_agent: best }: Pick<ResultHead, 'best_agent'>): string[] {
  return best ? wrapped('Played by ', [...bestAgentSentences(best), ...bestAgentNotes(best)].join(' ')) : [];
}

export function leftOutLines(leftOut: readonly string[]): string[] {
  const more = leftOut.length - MOST_LEFT_OUT;
  const told =
    more > 1 ? [...leftOut.slice(0, MOST_LEFT_OUT), `and ${more} more, which --json and --html list`] : leftOut;
  return told.length > 0 ? wrapped('Left out: ', `${told.join('; ')}.`) : [];
}

export function capLines(stopped: Stop | null): string[] {
  if (stopped?.reason !== 'cap') return [];
  return [`Play stopped at the cap of ${counted(stopped.games, 'game')} a matchup; --games raises it.`];
}

export function gameTurnsLines({ metrics }: { metrics: object }): string[] {
  return 'game_turns' in metrics ? ["game_turns is the game's own count of turns. turns counts every decision."] : [];
}

export function funCaveatLines(result: Pick<ResultHead, 'can_judge_fun'>): string[] {
  return wrapped('', funCaveat(result));
}

export const RANGES = 'A range in brackets holds the true figure 19 times in 20.';
export const RANGES_OF_CHANGES = `${RANGES} A change in a rate is in games of 100.`;
