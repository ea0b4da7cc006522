import nodeCrypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { STUDY_SALT, Stream } from '../engine/random.js';
import type { GameBundle } from '../input/game-module.js';
import { describeCrash } from '../input/game-stack.js';

const CHANCE_FIX = 'Draw from ctx.random, which setup, apply, resolve, startPhase, imagine and agents get.';
const CLOCK_FIX = 'Count turns in the state instead. For a time limit, use the member clock.';
const TICK_MS = 1237;

/** A call for chance or for the time that does not come from the seed. */
export interface UnseededCall {
  member: string;
  source: string;
  fix: string;
  trace: string[];
  /** Made by the game's own files. A package may have a harmless reason, such as a log. */
  isDirect: boolean;
}

/**
 * Takes over this thread's sources of chance and time, for good, and notes who asks them. The common ones answer a game
 * from a fixed series, so that the check of a game that uses them still gives the same report each time.
 */
export class UnseededCalls {
  /** The member that is running, if one is. */
  member: string | undefined;
  /** Since it was last cleared. */
  readonly uses = new Set<UnseededCall>();
  onDirectUse: (use: UnseededCall) => void = () => {};
  private readonly known = new Map<string, UnseededCall>();
  private readonly chance = new Stream(0, STUDY_SALT);
  private time = 0;

  constructor(private readonly bundle: GameBundle) {
    const tick = (): number => (this.time += TICK_MS);
    this.tap(Math, 'Math', 'random', CHANCE_FIX, () => this.chance.float());
    this.tap(Date, 'Date', 'now', CLOCK_FIX, tick);
    this.tap(performance, 'performance', 'now', CLOCK_FIX, tick);
    this.tap(process.hrtime, 'process.hrtime', 'bigint', CLOCK_FIX);
    for (const name of ['hrtime', 'uptime']) this.tap(process, 'process', name, CLOCK_FIX);
    for (const name of ['getRandomValues', 'randomUUID']) this.tap(nodeCrypto.webcrypto, 'crypto', name, CHANCE_FIX);
    for (const name of ['randomBytes', 'randomInt', 'randomUUID', 'randomFillSync'])
      this.tap(nodeCrypto, 'crypto', name, CHANCE_FIX);
    syncBuiltinESMExports();

    const construct = (real: DateConstructor, args: unknown[], target: object): object => {
      const isFaked = args.length === 0 && this.note('new Date()', CLOCK_FIX, construct);
      return Reflect.construct(real, isFaked ? [tick()] : args, target as DateConstructor);
    };
    const apply = (real: DateConstructor): string =>
      this.note('Date()', CLOCK_FIX, apply) ? new real(tick()).toString() : real();
    globalThis.Date = new Proxy(Date, { construct, apply });
  }

  private tap(owner: object, ownerName: string, name: string, fix: string, fake?: () => number): void {
    const apply = (real: () => unknown, _self: unknown, args: unknown[]): unknown =>
      this.note(`${ownerName}.${name}`, fix, apply) && fake ? fake() : Reflect.apply(real, owner, args);
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
  }

  /** Returns whether it is the game that asks. */
  private note(source: string, fix: string, trap: (...args: never[]) => unknown): boolean {
    const { member, bundle } = this;
    if (member === undefined) return false;
    const key = `${member} ${source}`;
    let use = this.known.get(key);
    if (!use) {
      const here = new Error();
      Error.captureStackTrace(here, trap);
      const { trace } = describeCrash(here, bundle);
      here.stack = here.stack?.split('\n').find((line) => /:\d+:\d+/.test(line));
      const isDirect = describeCrash(here, bundle).trace.some((frame) => !frame.includes('node_modules'));
      use = { member, source, fix, trace, isDirect };
      this.known.set(key, use);
    }
    this.uses.add(use);
    if (use.isDirect) this.onDirectUse(use);
    return true;
  }
}
