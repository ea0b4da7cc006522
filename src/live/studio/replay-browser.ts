import type { RenderedReplay } from '../../drawing/render-replay.js';
import { InputError } from '../../engine/errors.js';
import { quote } from '../../input/files/spelling.js';
import { decodeText } from '../../input/files/text.js';
import { diffReplays } from '../../replay/diff.js';
import { parseReplay } from '../../replay/files/read-write.js';
import type { Finish } from '../../replay/finish.js';
import type { Replay } from '../../replay/replay.js';
import { cut, shortJson } from '../../report/replay-values.js';
import type { RunJob } from './jobs.js';
import { type Rating, type ReplayStore, ratingsOf } from './replay-store.js';
import { SPECTATOR } from './seat-presenter.js';

/** One replay, as a list shows it. */
export interface Entry extends Finish {
  id: string;
  time: number;
  agents: string[];
  turns: number;
  ratings: Rating[];
  /** The model's score, if the game is finished and still plays as recorded. */
  fun?: number;
}

export interface Pair {
  replays: [RenderedReplay, RenderedReplay];
  /** Where the two first differ; 0 is the setup. */
  divergence?: { round: number; kind: 'choice' | 'event' | 'ending' };
  /** In the seeds and the rules, from the first game to the second. */
  changes: string[];
}

/** The store's replays of one game, with what the game's code says of them. */
export class ReplayBrowser {
  private scores = new WeakMap<Replay['turns'], Promise<number | undefined>>();

  constructor(
    private readonly replays: ReplayStore,
    private readonly run: RunJob,
  ) {}

  /** Scores depend on the game's code, so they go when it changes. */
  forgetScores(): void {
    this.scores = new WeakMap();
  }

  async entries(game: string): Promise<Entry[]> {
    const entries: Entry[] = [];
    // One after another, so that a move in the game being played waits for one of them at most.
    for (const { id, time, replay } of await this.replays.list(game)) {
      const { agents, turns, ending, outcome } = replay;
      const score = this.scores.get(turns) ?? this.run('score', replay).catch(() => undefined);
      this.scores.set(turns, score);
      const ratings = ratingsOf(replay);
      entries.push({ id, time, agents, turns: turns.length, ending, outcome, ratings, fun: await score });
    }
    return entries;
  }

  async rendered(id: string, seat: number): Promise<RenderedReplay> {
    return this.run('rendered', (await this.replays.get(id)).replay, seat);
  }

  async pair(first: string, second: string): Promise<Pair> {
    const [a, b] = await Promise.all([first, second].map(async (id) => (await this.replays.get(id)).replay));
    const { first_divergence: found, header, rules } = diffReplays(a, b);
    const roundOf = (turn: number): number => (a.turns[turn - 1] ?? b.turns[turn - 1])?.round ?? 0;
    return {
      replays: [await this.rendered(first, SPECTATOR), await this.rendered(second, SPECTATOR)],
      divergence: found ? { round: roundOf(found.turn), kind: found.kind } : undefined,
      changes: [...header.filter(({ key }) => key !== 'agents'), ...rules].map(
        (change) => `${cut(change.key)}: ${shortJson(change.a)} → ${shortJson(change.b)}`,
      ),
    };
  }

  /** Stores a file that a person has opened, and gives its id. */
  async open(game: string, name: string, text: string): Promise<string> {
    const replay = parseReplay(name, decodeText(name, Buffer.from(text)));
    if (replay.game !== game) {
      throw new InputError(`${name} is a replay of ${quote(replay.game)}. Start the studio on that game to see it.`);
    }
    await this.run('rendered', replay, SPECTATOR);
    return this.replays.add(replay);
  }
}
