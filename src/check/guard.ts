import { FatalGameError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Fields } from '../engine/plain-data.js';
import { MEMBER_NAMES } from '../input/game-members.js';
import type { GameBundle } from '../input/game-module.js';
import { describeCrash, isWriteToFrozen } from '../input/game-stack.js';
import { UnseededCalls } from './unseeded-calls.js';
import { ContractError, type Violation } from './violation.js';

/** The members that may change the state. */
export const CHANGING = ['setup', 'apply', 'resolve', 'startPhase'];
/** Called before any game starts. */
const RULE_MAKERS = ['modifiers', 'atDepth'];

export interface Call {
  member: string;
  args: unknown[];
  result: unknown;
}

export type Listener = (call: Call) => void;

/** Stands between the check and a game's code: it knows which member runs, and turns what that throws into a violation. */
export class Guard {
  readonly unseeded: UnseededCalls;
  /** The member that ran last. */
  member = 'setup';
  /** Tells the watchdog that the game is alive. */
  onCall: () => void = () => {};

  constructor(private readonly bundle: GameBundle) {
    this.unseeded = new UnseededCalls(bundle);
  }

  /** The same game, whose every call is guarded and then told to `listener`. */
  around(game: Game, listener?: Listener): Game {
    const guarded = (owner: object, name: string, member = name): [string, unknown] => [
      name,
      (...args: unknown[]): unknown => {
        const result = this.call(member, () => Reflect.apply(Reflect.get(owner, name), owner, args));
        listener?.({ member, args, result });
        return result;
      },
    ];
    const { agents = {} } = game;
    const members = MEMBER_NAMES.filter(
      (name) => !RULE_MAKERS.includes(name) && typeof (game as unknown as Fields)[name] === 'function',
    );
    return {
      ...game,
      ...Object.fromEntries(members.map((name) => guarded(game, name))),
      agents: Object.fromEntries(Object.keys(agents).map((name) => guarded(agents, name, `agents.${name}`))),
    } as Game;
  }

  call<T>(member: string, run: () => T): T {
    this.onCall();
    this.member = member;
    this.unseeded.member = member;
    try {
      return run();
    } catch (error) {
      throw error instanceof ContractError || error instanceof FatalGameError
        ? error
        : new ContractError(this.violationOf(error, member));
    } finally {
      this.unseeded.member = undefined;
    }
  }

  violationOf(error: unknown, member: string): Violation {
    const { message, trace } = describeCrash(error, this.bundle);
    if (isWriteToFrozen(error)) {
      return {
        kind: 'mutation',
        member,
        cause: `${member} wrote to something frozen, such as the rules (${(error as Error).message}).`,
        fix: 'Copy an array or a row from the rules before you change it: [...rules.deck], { ...card }.',
        trace,
      };
    }
    const cause = `${member} threw: ${message.replace(/\.?$/, '.')}`;
    return { kind: 'crash', member, cause, fix: 'Fix the code that threw.', trace };
  }
}
