import { GameError } from '../../engine/errors.js';
import type { Scenario } from '../../engine/game.js';
import { isFields } from '../../engine/plain-data.js';
import type { Connection } from './connection.js';
import type { ChangeRequest, Reply } from './protocol.js';

/** A game that cannot be copied may keep its state in singletons, so its process holds one at a time. */
const MOST_SLOTS_WITH_COPIES = 256;

export type Setting = Pick<Scenario, 'rules' | 'players'>;

/** One moment of one game, with the way there from its setup. It never changes, but for where it is held. */
export interface GameStep {
  setting: Setting;
  before: GameStep | undefined;
  change: ChangeRequest;
  reply: Reply;
  /** Where the process holds the game at this moment, if it does. */
  slot?: number;
}

/**
 * Keeps games in the numbered slots of a process. A game that has lost its slot, or its process, is played again from
 * its setup when it is next needed. So nobody has to free a game, and any number can be in progress.
 */
export class GameProcess {
  private connection: Connection | undefined;
  /** By slot, the least recently used first. */
  private readonly held = new Map<number, GameStep | undefined>();
  private sent: Setting | undefined;

  constructor(
    private readonly connect: () => Connection,
    private readonly canCopy: boolean,
  ) {}

  /** A request about no game in particular. */
  request(message: object, setting?: Setting): Reply {
    const reply = this.send(message, setting);
    this.open().throwIfFailed(reply);
    return reply;
  }

  /** A request that takes the first slot for games of its own. */
  requestInFirstSlot(message: object, setting: Setting): Reply {
    this.open();
    this.hold(0, undefined);
    return this.request(message, setting);
  }

  ask(step: GameStep, member: string, args: readonly unknown[]): unknown {
    return this.request({ do: 'ask', slot: this.slotOf(step), member, args }).value;
  }

  /** Fills in the step's reply, also if it throws. With `isOnCopy`, the game before it stays as it is. */
  play(step: GameStep, isOnCopy: boolean, views: boolean): void {
    const connection = this.open();
    const { before, change, setting } = step;
    const from = before && this.slotOf(before);
    const slot = from === undefined || isOnCopy ? this.freeSlot() : from;
    this.hold(slot, undefined);
    const reply = this.send(
      { ...change, slot, from: slot === from ? undefined : from, views },
      before ? undefined : setting,
    );
    step.reply = reply;
    connection.throwIfFailed(reply);
    if (!isWellFormed(reply, change))
      throw connection.malformed(JSON.stringify(reply), 'an object with "outcome", or with "turn" and "actions"');
    this.hold(slot, step);
  }

  private slotOf(step: GameStep): number {
    this.open();
    const missing: GameStep[] = [];
    for (let each: GameStep | undefined = step; each && each.slot === undefined; each = each.before) missing.push(each);
    for (const [at, each] of missing.reverse().entries()) {
      const { reply } = each;
      this.play(each, at === 0 && this.canCopy, false);
      const isSame = factsText(each.reply) === factsText(reply);
      each.reply = reply;
      if (!isSame)
        throw new GameError(
          'The same seed and the same actions gave a different game. The command check helps to find out why.',
        );
    }
    const slot = step.slot as number;
    this.hold(slot, step);
    return slot;
  }

  private freeSlot(): number {
    const { held } = this;
    return held.size < (this.canCopy ? MOST_SLOTS_WITH_COPIES : 1) ? held.size : (held.keys().next().value as number);
  }

  private hold(slot: number, step: GameStep | undefined): void {
    const last = this.held.get(slot);
    if (last) last.slot = undefined;
    if (step) step.slot = slot;
    this.held.delete(slot);
    this.held.set(slot, step);
  }

  private send(message: object, setting: Setting | undefined): Reply {
    const connection = this.open();
    const isNew = setting && (setting.rules !== this.sent?.rules || setting.players !== this.sent.players);
    if (!isNew) return connection.request(message);
    this.sent = { rules: setting.rules, players: setting.players };
    return connection.request({ ...message, ...this.sent });
  }

  private open(): Connection {
    if (this.connection?.isReady) return this.connection;
    this.connection?.close();
    for (const slot of [...this.held.keys()]) this.hold(slot, undefined);
    this.held.clear();
    this.sent = undefined;
    this.connection = this.connect();
    return this.connection;
  }
}

function factsText({ turn, actions, outcome, scores, events }: Reply): string {
  return JSON.stringify([turn, actions, outcome, scores, events]);
}

/** Only the frame of a reply. What the game's own functions returned is checked as in any other game. */
function isWellFormed({ turn, actions, outcome, phase, events = [], chance }: Reply, { look }: ChangeRequest): boolean {
  const hasFacts = outcome !== undefined || phase !== undefined || (turn !== undefined && Array.isArray(actions));
  const hasChance = chance === undefined || (isFields(chance) && chance.words?.length === 4);
  return (hasFacts || look === false) && hasChance && Array.isArray(events) && events.every(isFields);
}
