// Apart from metrics.ts, so that a page can read a metric's name without loading the statistics.

const PREFIX = 'agent_win_rate.';

/** The name of the metric that is this agent's win rate. */
export function agentMetric(agent: string): string {
  return PREFIX + agent;
}

/** The agent whose win rate this metric is, if any. */
export function agentIn(metric: string): string | undefined {
  return metric.startsWith(PREFIX) ? metric.slice(PREFIX.length) : undefined;
}
