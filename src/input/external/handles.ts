import { GameError } from '../../engine/errors.js';
import type { AgentContext, Emit, PlayContext } from '../../engine/game.js';
import { indexOfValue } from '../../engine/plain-data.js';
import type { Stream } from '../../engine/random.js';
import type { GameProcess, GameStep, Setting } from './game-process.js';
import type { ChangeRequest, Facts, Reply } from './protocol.js';
import type { RandomGames } from './random-games.js';

/** Views come with each reply for this many steps after one was asked for, which saves a message a turn. */
const STEPS_WITH_VIEWS = 8;

/** The state of a game in another process. It is plain data, so that `check` can compare two. */
export interface Handle {
  facts: Facts;
}

interface Held {
  step: GameStep;
  /** A copy shares the step of its original until it is first changed. */
  isCopy: boolean;
  /** What random play will lead to, the last first. */
  ahead: Reply[];
}

/** Plays on handles, by asking the game's process. */
export class Handles {
  randomGames: RandomGames | undefined;
  private readonly held = new WeakMap<Handle, Held>();
  private stepsSinceView = STEPS_WITH_VIEWS;

  constructor(private readonly process: GameProcess) {}

  setup(ctx: PlayContext): Handle {
    const chance = (ctx.random as Stream).save();
    const ahead = this.randomGames?.take(chance.seed[0] * 2 ** 32 + chance.seed[1], ctx) ?? [];
    return this.start({ do: 'setup', chance }, ctx, ahead);
  }

  imagine(view: unknown, ctx: AgentContext): Handle {
    return this.start({ do: 'imagine', view, seat: ctx.seat, chance: (ctx.random as Stream).save() }, ctx, []);
  }

  copy(original: Handle): Handle {
    const copy = { facts: original.facts };
    this.held.set(copy, { ...this.heldBy(original), isCopy: true, ahead: [] });
    return copy;
  }

  apply(handle: Handle, action: unknown, ctx: PlayContext): void {
    const { seat, random } = ctx;
    const index = indexOfValue(actionsOf(handle.facts, seat) ?? [], action);
    if (index < 0) throw new GameError(`${JSON.stringify(action)} is not among the actions of seat ${seat}.`);
    const look = !Array.isArray(handle.facts.turn);
    this.change(handle, { do: 'apply', seat, action: index, look, chance: (random as Stream).save() }, ctx);
  }

  call(member: 'resolve' | 'start_phase', handle: Handle, ctx: PlayContext): void {
    this.change(handle, { do: member, chance: (ctx.random as Stream).save() }, ctx);
  }

  facts(handle: Handle): Facts {
    if (isMidRound(this.heldBy(handle).step)) this.change(handle, { do: 'look' }, {});
    return handle.facts;
  }

  view(handle: Handle, seat: number): unknown {
    const { views, turn } = this.replyOf(handle);
    this.stepsSinceView = 0;
    return views?.[[turn].flat().indexOf(seat)] ?? this.ask(handle, 'view', seat);
  }

  replyOf(handle: Handle): Reply {
    return this.heldBy(handle).step.reply;
  }

  settingOf(handle: Handle): Setting {
    return this.heldBy(handle).step.setting;
  }

  ask(handle: Handle, member: string, ...args: unknown[]): unknown {
    return this.process.ask(this.heldBy(handle).step, member, args);
  }

  private heldBy(handle: Handle): Held {
    return this.held.get(handle) as Held;
  }

  private start(change: ChangeRequest, ctx: Setting & Sinks, ahead: Reply[]): Handle {
    const handle = { facts: {} };
    const step = { setting: { rules: ctx.rules, players: ctx.players }, before: undefined, change, reply: {} };
    const held = { step, isCopy: false, ahead };
    this.held.set(handle, held);
    this.take(handle, held, step, ctx);
    return handle;
  }

  private change(handle: Handle, change: ChangeRequest, ctx: Sinks): void {
    const held = this.heldBy(handle);
    if (change.do !== 'apply' || held.ahead.at(-1)?.chosen !== change.action) held.ahead = [];
    this.take(handle, held, { setting: held.step.setting, before: held.step, change, reply: {} }, ctx);
  }

  private take(handle: Handle, held: Held, step: GameStep, { random, emit }: Sinks): void {
    const known = held.ahead.pop();
    try {
      if (known) step.reply = known;
      else this.process.play(step, held.isCopy, this.stepsSinceView++ < STEPS_WITH_VIEWS);
    } finally {
      // What happened before an error belongs in its replay.
      if (emit && Array.isArray(step.reply.events)) for (const event of step.reply.events) emit(event);
    }
    const { chance, turn, actions, outcome, phase, scores, teams, game_turns } = step.reply;
    if (chance) (random as Stream).load(chance);
    held.step = step;
    held.isCopy = false;
    if (!isMidRound(step)) handle.facts = { turn, actions, outcome, phase, scores, teams, game_turns };
  }
}

/** A handle's `facts` are then still those from the start of the round. */
function isMidRound({ change }: GameStep): boolean {
  return change.look === false;
}

/** Where the chance and the events of a change go. */
interface Sinks {
  random?: unknown;
  emit?: Emit;
}

export function actionsOf({ turn, actions }: Facts, seat: number): unknown[] | undefined {
  return actions?.[Array.isArray(turn) ? turn.indexOf(seat) : turn === seat ? 0 : -1];
}
