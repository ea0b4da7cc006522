import type { Context, Scenario } from '../engine/game.js';
import { copyGraph, isFields } from '../engine/plain-data.js';
import { checkAnswer, checkData, checkEvent } from './answers.js';
import { differenceOf, shown } from './difference.js';
import { type Call, CHANGING } from './guard.js';
import { PlainDataScan } from './non-plain-value.js';
import { ContractError, type OnViolation, type Violation } from './violation.js';

/** What a turn, and each microsecond of a game's `turnCost`, is taken to cost beside the size of the state, in values. */
const WORK_OF_TURN = 50;
const WORK_OF_MICROSECOND = 2;
/** These are given nothing of the state. */
const BLIND = ['maxTurns', 'eventText'];

/** Studies call these in some games and not in others, so a change that one makes alters the games. */
const ASKED_AT_TIMES = /^(view|scores|evaluate|searchDepth|curves|agents\..*)$/;

/** One call of a game's first play, which each later play must repeat. */
export interface Step {
  member: string;
  /** The state after a member that changes it; otherwise, what the member returned. */
  value: unknown;
}

export function valueAfter({ member, args, result }: Call): unknown {
  return member !== 'setup' && CHANGING.includes(member) ? args[0] : result;
}

/** Listens to a game's first play, holds each call to its promises, and keeps what it gave. */
export class CallValidator {
  readonly steps: Step[] = [];
  /** The values in all the states so far. It bounds a check, as the clock may not. */
  work = 0;
  private state: unknown;
  private snapshot: unknown;
  private events: unknown[] = [];
  private gameTurns = 0;

  constructor(
    private readonly scenario: Scenario,
    private readonly report: OnViolation,
    /** Whether the game is played on past a violation. */
    private readonly tolerates: (violation: Violation) => boolean,
  ) {}

  readonly listen = (call: Call): void => {
    const { member, result } = call;
    if (member === 'emit') {
      this.events.push(result);
      this.steps.push({ member, value: copyGraph(result) });
      return;
    }
    if (CHANGING.includes(member)) this.validateChange(call);
    else if (!BLIND.includes(member)) this.validateLook(member);
    this.validateContext(call);
    this.meet(checkAnswer(call, this.scenario));
    if (member === 'gameTurns') this.validateTurns(result as number);
    this.steps.push({ member, value: CHANGING.includes(member) ? this.snapshot : copyGraph(result) });
  };

  private meet(violation: Violation | undefined): void {
    if (violation && !this.tolerates(violation)) throw new ContractError(violation);
    if (violation) this.report(violation);
  }

  private validateTurns(turns: number): void {
    const cause = `gameTurns went down from ${this.gameTurns} to ${turns}.`;
    const fix = 'Return the turns played so far, and not those that are left.';
    if (turns < this.gameTurns)
      this.meet({ kind: 'bad_outcome', member: 'gameTurns', cause, fix, spoilsFigures: true });
    this.gameTurns = turns;
  }

  private validateChange(call: Call): void {
    const { member, result } = call;
    if (result instanceof Promise) return;
    const state = valueAfter(call);
    if (typeof state !== 'object' || state === null) {
      const fix = 'Return an object, which apply can change in place.';
      throw new ContractError({
        kind: 'bad_state',
        member,
        path: 'state',
        cause: `setup returned ${shown(state)}.`,
        fix,
        spoilsFigures: true,
      });
    }
    const scan = new PlainDataScan();
    const violations = [
      checkData(member, 'state', scan.findNonPlain(state)),
      ...this.events.map((event) => checkEvent(event, member)),
    ];
    for (const violation of violations) this.meet(violation);
    if (member !== 'setup' && isSuccessor(result, state) && !differenceOf(this.snapshot, state)) {
      const cause = `${member} returned a new state, which is not used, and left the real one as it was.`;
      throw new ContractError({
        kind: 'bad_state',
        member,
        cause,
        fix: 'Change the state in place, and return nothing.',
        spoilsFigures: true,
      });
    }
    this.events = [];
    this.work += WORK_OF_TURN + WORK_OF_MICROSECOND * (this.scenario.game.turnCost ?? 0) + scan.values;
    this.state = state;
    this.snapshot = copyGraph(state);
  }

  private validateLook(member: string): void {
    const change = differenceOf(this.snapshot, this.state);
    if (!change) return;
    const path = `state${change.path}`;
    this.report({
      kind: 'mutation',
      member,
      path,
      cause: `${member} changed ${path} from ${change.was} to ${change.is}.`,
      fix: 'Only setup, apply, resolve and startPhase may change the state. Work on a copy, as with toSorted or [...list].',
      spoilsFigures: ASKED_AT_TIMES.test(member),
    });
    this.snapshot = copyGraph(this.state);
  }

  private validateContext({ member, args }: Call): void {
    if (member === 'actionKind' || (args.at(-1) as Context).rules === this.scenario.rules) return;
    const fix = 'The rules hold for the whole game. Keep what changes in the state.';
    throw new ContractError({
      kind: 'mutation',
      member,
      path: 'ctx.rules',
      cause: `${member} replaced ctx.rules.`,
      fix,
      spoilsFigures: true,
    });
  }
}

/** Whether `result` looks like the next state of a game written with immutable updates. */
function isSuccessor(result: unknown, state: object): boolean {
  return isFields(result) && Object.keys(state).every((key) => key in result) && !!differenceOf(state, result);
}
