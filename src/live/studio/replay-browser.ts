import type { RenderedReplay } from '../../drawing/render-replay.js';
import { InputError } from '../../engine/errors.js';
import type { Rules } from '../../engine/game.js';
import { quote } from '../../input/files/spelling.js';
import { decodeText } from '../../input/files/text.js';
import { type Divergence, diffReplays } from '../../replay/diff.js';
import { type Change, changesBetween } from '../../replay/diff-rules.js';
import { parseReplay } from '../../replay/files/read-write.js';
import type { Finish } from '../../replay/finish.js';
import type { Replay } from '../../replay/replay.js';
import { cut, eventPair, shortJson } from '../../report/replay-values.js';
import { PERSON } from '../live-match.js';
import type { RunJob } from './jobs.js';
import { namesOf, type Rating, type ReplayStore, ratingsOf } from './replay-store.js';
import { SPECTATOR } from './seat-presenter.js';
import type { Seat } from './setup.js';

/** One replay, as a list shows it. */
export interface ReplayEntry extends Finish {
  id: string;
  time: number;
  seats: Seat[];
  /** How its rules differ from the game's defaults, a rule each. */
  changes: string[];
  turns: number;
  ratings: Rating[];
  /** The model's score, if the game is finished and still plays as recorded. */
  fun?: number;
}

export interface ReplayPair {
  replays: [RenderedReplay, RenderedReplay];
  /** Where the two first differ. Round 0 is the setup, and `told` is what each game has there. */
  divergence?: { round: number; kind: Divergence['kind']; told: string[] };
  /** In the seeds and the rules, from the first game to the second. */
  changes: string[];
}

/** The store's replays of one game, with what the game's code says of them. */
export class ReplayBrowser {
  private scores = new WeakMap<Replay['turns'], Promise<number | undefined>>();
  private defaultRules: Promise<Rules | undefined> | undefined;

  constructor(
    private readonly replays: ReplayStore,
    private readonly run: RunJob,
  ) {}

  /** Drops what depends on the game's code, which has changed. */
  forget(): void {
    this.defaultRules = undefined;
    this.scores = new WeakMap();
  }

  async entries(game: string): Promise<ReplayEntry[]> {
    const entries: ReplayEntry[] = [];
    this.defaultRules ??= this.run('defaultRules').catch(() => undefined);
    const defaults = await this.defaultRules;
    // One after another, so that a move in the game being played waits for one of them at most.
    for (const { id, time, replay } of await this.replays.list(game)) {
      const { agents, turns, ending, outcome } = replay;
      const score = this.scores.get(turns) ?? this.run('score', replay).catch(() => undefined);
      this.scores.set(turns, score);
      const ratings = ratingsOf(replay);
      const seats = namesOf(replay).map((name, seat) => ({
        name,
        agent: agents[seat] === PERSON ? null : (agents[seat] ?? null),
      }));
      const changes = changesBetween(defaults ?? replay.rules, replay.rules).map(changeText);
      entries.push({ id, time, seats, changes, turns: turns.length, ending, outcome, ratings, fun: await score });
    }
    return entries;
  }

  async rendered(id: string, seat: number): Promise<RenderedReplay> {
    return this.run('rendered', (await this.replays.get(id)).replay, seat);
  }

  async pair(first: string, second: string): Promise<ReplayPair> {
    const [a, b] = await Promise.all([first, second].map(async (id) => (await this.replays.get(id)).replay));
    const { first_divergence: found, header, rules } = diffReplays(a, b);
    const replays: ReplayPair['replays'] = [
      await this.rendered(first, SPECTATOR),
      await this.rendered(second, SPECTATOR),
    ];
    const roundOf = (turn: number): number => (a.turns[turn - 1] ?? b.turns[turn - 1])?.round ?? 0;
    return {
      replays,
      divergence: found ? { round: roundOf(found.turn), kind: found.kind, told: tell(found, replays) } : undefined,
      changes: [...header.filter(({ key }) => key !== 'agents'), ...rules].map(changeText),
    };
  }

  /** Stores a file that a person has opened, and gives its id. */
  async open(game: string, name: string, text: string): Promise<string> {
    const replay = parseReplay(name, decodeText(name, Buffer.from(text)));
    if (replay.game !== game) {
      throw new InputError(`${name} is a replay of ${quote(replay.game)}. Start the studio on that game to see it.`);
    }
    // Ratings are worth keeping even when the game has changed too much to play their replay.
    if (ratingsOf(replay).length === 0) await this.run('rendered', replay, SPECTATOR);
    return this.replays.add(replay);
  }
}

function changeText({ key, a, b }: Change): string {
  return `${cut(key)}: ${shortJson(a)} → ${shortJson(b)}`;
}

/** What each of two games has where they first differ, in the game's own words if it has any. */
function tell(found: Divergence, replays: readonly RenderedReplay[]): string[] {
  const turns = replays.map(({ rounds }) => rounds.flatMap((round) => round.turns).at(found.turn));
  if (found.kind !== 'event') {
    return replays.map(
      ({ closing }, side) => (found.kind === 'choice' && turns[side]?.action) || closing || 'Nothing.',
    );
  }
  const texts = turns.map((turn, side) => turn?.events.find((text) => !turns[1 - side]?.events.includes(text)));
  return texts.some(Boolean) ? texts.map((text) => text ?? 'No such event.') : eventPair(found.a, found.b);
}
