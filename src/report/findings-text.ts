import { counted } from '../analysis/figures.js';
import type { Finding, Findings } from '../analysis/finding.js';
import type { Stop } from '../studies/stopping-schedule.js';
import type { ResultHead } from '../studies/summaries.js';
import { bestAgentSentences } from './best-agent-text.js';
import { printable } from './printable.js';
import { firstFew, heading, wrapped } from './terminal.js';

const MOST_OF_A_KIND = 3;
const MOST_LEFT_OUT = 5;

function nameOf({ kind, subject }: Finding): string {
  return subject === null ? kind : `${kind} (${typeof subject === 'number' ? `seat ${subject}` : subject})`;
}

export function findingLines(finding: Finding): string[] {
  // The command is never broken, so that it can be copied.
  const [text, command] = finding.text.split(/(?<=to test it:) /);
  return [
    ...wrapped('  ', `${finding.kind}: ${text}`),
    ...[...(command ? [command] : []), ...(finding.trace ?? []), `see: ${finding.replay}`].map(
      (line) => `    ${printable(line)}`,
    ),
  ];
}

/** `more` is further lines that belong under the heading. */
export function findingsSection({ findings, unsettled }: Findings, more: readonly string[] = []): string[] {
  const kinds = [...new Set(findings.map(({ kind }) => kind))];
  const lines = kinds.flatMap((kind) => {
    const alike = findings.filter((finding) => finding.kind === kind);
    const rest = alike.slice(MOST_OF_A_KIND).map(({ subject }) => String(subject));
    const others =
      rest.length > 0 ? wrapped('  ', `${kind}, ${counted(rest.length, 'other')}: ${firstFew(rest, 8)}`) : [];
    return [...alike.slice(0, MOST_OF_A_KIND).flatMap(findingLines), ...others];
  });
  const open =
    unsettled.length > 0 ? wrapped('  ', `Not settled, for want of games: ${firstFew(unsettled.map(nameOf), 6)}.`) : [];
  return [
    heading(lines.length + more.length > 0 ? 'Findings, worst first' : 'No findings'),
    ...lines,
    ...more,
    ...open,
  ];
}

export function playerLines({ best_agent: best }: Pick<ResultHead, 'best_agent'>): string[] {
  return best ? wrapped('Played by ', bestAgentSentences(best).join(' ')) : [];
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
