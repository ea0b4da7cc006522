import { agentName } from '../../src/analysis/agent-name.js';
import type { Estimate } from '../../src/analysis/estimate.js';
import {
  decimalsForChange,
  inHundred,
  isRateName,
  signed,
  type Writer,
  withoutUnit,
} from '../../src/analysis/figures.js';
import { playerName } from '../../src/engine/wording.js';

const METRICS = new Map([
  ['draw_rate', 'Draws'],
  ['stall_rate', 'Games that hit the turn cap'],
  ['dead_end_rate', 'Games with no legal action left'],
  ['crash_rate', 'Games that crashed'],
  ['seat_gap', 'Gap between best and worst seat, beyond what luck gives'],
  ['among_winners_gap', 'Gap between seats, shared wins included'],
  ['game_turns', 'Turns, as the game counts them'],
  ['timeout_gap', 'Gap between seats in timeouts'],
  ['timeout_rate', 'Turns that timed out'],
  ['comeback_rate', 'Comebacks'],
  ['early_leader_win_rate', 'Early leader wins'],
]);

export function capitalised(name: string): string {
  return sentenceCase(name.replaceAll('_', ' '));
}

/** The metrics that are named `KIND.PART`. */
const FAMILIES = new Map<string, (part: string, names?: string[]) => string>([
  ['win_rate', (seat, names) => `${playerName(Number(seat), names)} wins`],
  ['among_winners_rate', (seat, names) => `${playerName(Number(seat), names)} is among the winners`],
  ['score', (seat, names) => `Score of ${playerName(Number(seat), names)}`],
  ['agent_win_rate', (agent) => `${agentLabel(agent)} wins`],
  ['tag_win_rate', (tag) => `Players with ${tag} win`],
  ['team_win_rate', (team) => `Team ${team} wins`],
  ['reason_rate', (reason) => `Ends by ${reason}`],
]);

/** Beside the game's own turns, Playproof's are called decisions. */
export function metricName(
  metric: string,
  { metrics = {}, seat_names: names }: { metrics?: object; seat_names?: string[] } = {},
): string {
  if (metric === 'turns' && 'game_turns' in metrics) return 'Decisions';
  const [kind, part] = metric.split(/\.(.*)/s);
  return (part && FAMILIES.get(kind)?.(part, names)) || (METRICS.get(metric) ?? capitalised(metric));
}

export function stackName(stack: readonly string[]): string {
  return stack.join(' + ') || 'no modifier';
}

/** Writes a metric's changes with the decimals that suit a typical one. */
export function deltaWriter(metric: string, typical = 0): Writer {
  return isRateName(metric) ? inHundred : (value) => signed(value, decimalsForChange(typical));
}

export function rangeText({ low, high }: Estimate, write: Writer): string {
  return write(low) === write(high) ? '' : `${withoutUnit(write(low))} to ${withoutUnit(write(high))}`;
}

export function excludes({ low, high }: Estimate, value: number): boolean {
  return low > value || high < value;
}

/** For the start of a line. Unlike a metric, a name keeps its underscores. */
export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function agentLabel(agent: string): string {
  return sentenceCase(agentName(agent));
}
