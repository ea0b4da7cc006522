// An agent is written as a name and then its settings, each after a colon: `mcts:1000:never=hold`.

export interface AgentSetting {
  /** Undefined for a bare value, such as the 1000 of `mcts:1000`. */
  key?: string;
  value: string;
}

interface AgentParts {
  name: string;
  settings: AgentSetting[];
}

export function splitAgent(agent: string): AgentParts {
  const [name, ...parts] = agent.split(':');
  const settings = parts.map((part): AgentSetting => {
    const at = part.indexOf('=');
    return at < 0 ? { value: part } : { key: part.slice(0, at), value: part.slice(at + 1) };
  });
  return { name, settings };
}

export function joinAgent({ name, settings }: AgentParts): string {
  return [name, ...settings.map(({ key, value }) => (key === undefined ? value : `${key}=${value}`))].join(':');
}

/** Of two settings with one key, the last counts. */
export function settingIn(agent: string, key: string): string | undefined {
  return splitAgent(agent).settings.findLast((setting) => setting.key === key)?.value;
}

export function withSetting(agent: string, key: string, value: string | number): string {
  return `${agent}:${key}=${value}`;
}

/** A kind of action may hold the characters that divide settings and agents. */
export function escapeKind(kind: string): string {
  return kind.replace(/[%:,]|^\s|\s$/g, encodeURIComponent);
}

export function unescapeKind(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A person may type a bare per cent sign.
    return text;
  }
}
