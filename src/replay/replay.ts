import { InputError } from '../engine/errors.js';
import type { Game, GameEvent, Rules, Scenario } from '../engine/game.js';
import type { Choice, Ending, Match, NewSeed, Watcher } from '../engine/match.js';
import { type FinalOutcome, plainOutcome } from '../engine/outcome.js';
import { copyTree, freezeDeeply } from '../engine/plain-data.js';

/** The newest. A replay has it only if it has `new_seeds`, so that earlier releases can read all others. */
export const REPLAY_FORMAT = 2;

const MOST_REPLAY_MB = 200;
/** For writing and for reading. */
export const MOST_REPLAY_BYTES = MOST_REPLAY_MB * 2 ** 20;

export interface ReplayTurn {
  /** From 1. Seats that chose at once share a round. */
  round: number;
  seat: number;
  action: unknown;
  /** Those of `resolve` and `startPhase` belong to the last turn of their round. */
  events: GameEvent[];
  timed_out?: true;
}

/** One game, as a file holds it. With the game's code, it is enough to play the game again. */
export interface Replay {
  format: number;
  game: string;
  version: string | number | null;
  seed: number;
  /** Only for a game that was played on from a turn of another. */
  new_seeds?: readonly NewSeed[];
  players: number;
  agents: string[];
  rules: Rules;
  setup_events: GameEvent[];
  turns: ReplayTurn[];
  /** Null while the game goes on. */
  ending: Ending | null;
  outcome: FinalOutcome | null;
}

/** Values are kept as JSON has them at this moment, since the game may go on to change what they point to. */
function snapshot<T>(value: T): T {
  return JSON.parse(JSON.stringify(value ?? null));
}

/** Watches a match, and keeps its turns and events. */
export class ReplayRecorder implements Watcher {
  setupEvents: GameEvent[] = [];
  turns: ReplayTurn[] = [];

  readonly emit = (event: { type: string }): void => {
    (this.turns.at(-1)?.events ?? this.setupEvents).push(snapshot(event));
  };

  onStart(): void {
    this.setupEvents = [];
    this.turns = [];
  }

  onTurn({ seat, actions, chosen, timedOut }: Choice, { round }: Match): void {
    this.turns.push({
      round,
      seat,
      action: snapshot(actions[chosen]),
      events: [],
      ...(timedOut && { timed_out: true }),
    });
  }

  replayOf({ scenario, seed, newSeeds, ending, outcome }: Match, agents: readonly string[]): Replay {
    const { game, players, rules } = scenario;
    return {
      format: newSeeds.length > 0 ? REPLAY_FORMAT : 1,
      game: game.name,
      version: game.version ?? null,
      seed,
      ...(newSeeds.length > 0 && { new_seeds: newSeeds }),
      players,
      agents: [...agents],
      rules,
      setup_events: this.setupEvents,
      turns: this.turns,
      ending: ending ?? null,
      outcome: outcome ? plainOutcome(scenario, outcome) : null,
    };
  }
}

/** A turn to a line, so that a changed game shows as a readable diff. */
export function formatReplay(replay: Replay): string {
  const lines = Object.entries(replay).map(([key, value]) => {
    const isLong = (key === 'turns' || key === 'setup_events') && value.length > 0;
    const text = isLong
      ? `[\n${value.map((item: unknown) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  const text = `{\n${lines.join(',\n')}\n}\n`;
  // No character takes more than three bytes.
  if (text.length * 3 <= MOST_REPLAY_BYTES || new Blob([text]).size <= MOST_REPLAY_BYTES) return text;
  throw new InputError(
    `A replay of ${replay.game} is over the limit of ${MOST_REPLAY_MB} MB. Emit fewer or smaller events.`,
  );
}

/** Under the rules that it was recorded with. */
export function scenarioOfReplay(game: Game, { rules, players }: Replay): Scenario {
  return { game, rules: freezeDeeply(copyTree(rules)), players };
}
