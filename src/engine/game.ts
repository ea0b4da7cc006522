import type { Frame, Scene } from '../drawing/scene.js';
import { externalOf } from './external.js';
import type { FunSettings } from './fun-settings.js';
import type { Random } from './random.js';

export type Rules = Record<string, unknown>;

/** What every function of a game gets as its last argument. */
export interface Context<R = Rules> {
  readonly players: number;
  /** Frozen: copy a list before you shuffle or change it. */
  readonly rules: R;
  /** Who acts, or whose view or value is asked for; otherwise -1. */
  readonly seat: number;
}

/** The context of `imagine` and of a game's own agents, whose `random` is the agent's and not the game's. */
export interface AgentContext<R = Rules> extends Context<R> {
  readonly random: Random;
}

/** The context of a game's own agents. */
export interface ScriptContext<R = Rules> extends AgentContext<R> {
  /** This seat's memory for this game. The first call builds it with `start`, and later calls return the same value. */
  remember<T>(start: () => T): T;
}

/** The context of the four functions that may change the state. */
export interface PlayContext<R = Rules> extends Context<R> {
  readonly random: Random;
  /** Undefined when nobody listens, as in search. */
  readonly emit: Emit | undefined;
}

export interface MetricsContext<R = Rules> extends Context<R> {
  /** Whether the events are those of the whole game or of one phase. */
  readonly scope: 'game' | 'phase';
  /** The turns that the game or the phase took. */
  readonly turns: number;
}

export interface EventHead {
  type: string;
  /** The seats that may see the event. Everyone, unless given. */
  visibleTo?: readonly number[];
}

export interface GameEvent extends EventHead {
  [field: string]: unknown;
}

export type Emit = <E extends EventHead>(event: E) => void;

/** `undefined` leaves the game out of that figure. */
export type OwnMetrics = Record<string, number | undefined>;

export interface Outcome {
  /** None is a draw; in a solo or cooperative game, a loss. */
  winners: readonly number[];
  /** A short name for how the game ended, such as `knockout`. */
  reason?: string;
}

/** Objects merge deeply; arrays replace. */
type Patch<R> = R extends readonly unknown[] ? R : R extends object ? { [K in keyof R]?: Patch<R[K]> } : R;

export interface Modifier<R = Rules> {
  text: string;
  rules: Patch<R> | ((rules: R) => R);
  /** The ids of the modifiers that cannot be stacked with this one. It holds both ways. */
  excludes?: readonly string[];
}

export interface PlayerRange {
  min: number;
  max: number;
  default?: number;
}

/** The rules that a `rules` member declares: a zod object's output, or the plain defaults themselves. */
type RulesOf<D> = D extends { _zod: { output: infer Output } } ? Output : D;

type Fixed<T> = NoInfer<T>;
type RulesIn<D> = Fixed<RulesOf<D>>;

/** A game with state `S`, actions `A`, declared rules `D`, views `V` and outcomes `O`. See docs/reference/contract.md. */
export interface Game<S = unknown, A = unknown, D = Rules, V = S, O extends Partial<Outcome> = Outcome> {
  name: string;
  /** Changes when the rules' code changes. */
  version?: string | number;
  players: number | PlayerRange;
  cooperative?: boolean;
  /** With `score`, each seat plays for its final `scores`, and `outcome` need name no winners. */
  objective?: 'win' | 'score';

  /** The defaults, as a plain object or a zod object. */
  rules?: D;
  /** Data files, relative to the game's file, whose rows become the rule of the same name. Options follow a `#`. */
  tables?: Record<string, string>;
  modifiers?: Record<string, Modifier<RulesIn<D>>> | ((rules: RulesIn<D>) => Record<string, Modifier<RulesIn<D>>>);
  /** For a game where a deeper stack changes more than the stack. Applied before the modifiers. */
  atDepth?(rules: RulesIn<D>, depth: number): RulesIn<D>;

  /** The first state: plain data, changed in place. */
  setup(ctx: PlayContext<RulesIn<D>>): S;
  /** The seat to act, or the seats that choose at once. */
  turn(state: Fixed<S>, ctx: Context<RulesIn<D>>): number | readonly number[];
  /** The legal actions of `ctx.seat`: any JSON values. */
  actions(state: Fixed<S>, ctx: Context<RulesIn<D>>): readonly A[];
  /** Plays one turn. */
  apply(state: Fixed<S>, action: Fixed<A>, ctx: PlayContext<RulesIn<D>>): void;
  /** Runs once after the actions of seats that chose at once. */
  resolve?(state: Fixed<S>, ctx: PlayContext<RulesIn<D>>): void;
  /** Undefined while play goes on. */
  outcome(state: Fixed<S>, ctx: Context<RulesIn<D>>): O | undefined;
  /** The name of each seat's team. Partners win and lose together. */
  teams?(state: Fixed<S>, ctx: Context<RulesIn<D>>): readonly string[];
  /** The turns so far as the game's own rules count them, where one turn takes several decisions. */
  gameTurns?(state: Fixed<S>, ctx: Context<RulesIn<D>>): number;
  phase?(state: Fixed<S>, ctx: Context<RulesIn<D>>): number;
  /** Runs after a turn that changed the phase and did not end the game. */
  startPhase?(state: Fixed<S>, ctx: PlayContext<RulesIn<D>>): void;
  /** The cap that ends a game as `max_turns`. 1,000 unless given. */
  maxTurns?: number | ((ctx: Context<RulesIn<D>>) => number);
  /** The seconds that `ctx.seat` has for this turn; 0 or undefined for no limit. */
  clock?(state: Fixed<S>, ctx: Context<RulesIn<D>>): number | undefined;

  /** What `ctx.seat` may see; a spectator is seat -1. */
  view?(state: Fixed<S>, ctx: Context<RulesIn<D>>): V;
  /** A random full state that fits the view of `ctx.seat`. */
  imagine?(view: Fixed<V>, ctx: AgentContext<RulesIn<D>>): Fixed<S>;

  /** Each seat's public standing now. */
  scores?(state: Fixed<S>, ctx: Context<RulesIn<D>>): readonly number[];
  /** How good the state is for `ctx.seat`, on any scale in which 0 is as good as a draw. */
  evaluate?(state: Fixed<S>, ctx: Context<RulesIn<D>>): number;
  searchDepth?(state: Fixed<S>, ctx: Context<RulesIn<D>>): number;
  /** The game's own players, by name. */
  agents?: Record<string, (view: Fixed<V>, actions: readonly Fixed<A>[], ctx: ScriptContext<RulesIn<D>>) => Fixed<A>>;
  /** The default matchups, weakest first, each written as for `--agents` or as a list of names. */
  matchups?: readonly (string | readonly string[])[];
  /** Speed only: results are the same without it. */
  copy?(state: Fixed<S>): Fixed<S>;
  /** Roughly how many microseconds a turn takes in search. It sets how many games `run` plays by default. */
  turnCost?: number;
  /** The games a matchup that `sweep` plays by default. Unless given, as many as a count of work allows. */
  sweepGames?: number;

  /** The game's own numbers for one finished game or phase. */
  metrics?(state: Fixed<S>, events: readonly GameEvent[], ctx: MetricsContext<RulesIn<D>>): OwnMetrics;
  /** What `ctx.seat` had in a finished game, such as `faction:elf`. */
  tags?(state: Fixed<S>, ctx: Context<RulesIn<D>>): readonly string[];
  /** The numbers of `ctx.seat` to draw over time, beside its score, such as its money or its health. */
  curves?(state: Fixed<S>, ctx: Context<RulesIn<D>>): Record<string, number>;
  /** Groups actions for the statistics: the card, whatever its target. */
  actionKind?(action: Fixed<A>): string;
  fun?: FunSettings;
  /** The ids of the findings that the design means to have, such as `must_have:buy:hex`. */
  intended?: readonly string[];

  /** The short name of a legal action of `ctx.seat`, as a person would say or type it. */
  actionText?(action: Fixed<A>, view: Fixed<V>, ctx: Context<RulesIn<D>>): string;
  /** What a legal action costs or gives, in a few words. */
  actionHelp?(action: Fixed<A>, view: Fixed<V>, ctx: Context<RulesIn<D>>): string | ActionHelp | undefined;
  /** How the game is won, in a sentence for players. */
  goalText?: string;
  /** An event as a sentence, or undefined to leave it untold. */
  eventText?(event: GameEvent, ctx: TextContext<RulesIn<D>>): string | undefined;
  /** What each seat is called when no person has named it, such as X and O. */
  seatNames?: readonly string[];
  /** A picture of the view, or the frames that lead to it from the view before the round. */
  draw?(view: Fixed<V>, ctx: DrawContext<RulesIn<D>, Fixed<V>, Fixed<A>>): Scene | readonly Frame[];
}

/** For an action whose own text does not say what it takes, such as `job 1`. */
export interface ActionHelp {
  /** What it takes, such as `Artist`. Players may type this too. */
  name?: string;
  text: string;
}

export interface TextContext<R = Rules> extends Context<R> {
  /** What to call each seat. */
  readonly names: readonly string[];
}

/** The context of `draw`, whose `seat` is the one who watches: -1 for a spectator. */
export interface DrawContext<R = Rules, V = unknown, A = unknown> extends TextContext<R> {
  /** The view before the round just played. Undefined at the setup, and when only the position is wanted. */
  readonly before: V | undefined;
  /** The events of that round, or of the setup, that this seat may see. */
  readonly events: readonly GameEvent[];
  /** What this seat may do now. Empty unless it is to act. */
  readonly actions: readonly A[];
  readonly outcome: Outcome | undefined;
}

/** Returns the game as it is. It exists so that the state, the actions and the rules are inferred. */
export function defineGame<S, const A, D = Record<never, never>, V = S, O extends Partial<Outcome> = Outcome>(
  game: Game<S, A, D, V, O>,
): Game<S, A, D, V, O> {
  return game;
}

/** A game with everything settled but its seed and who plays it. */
export interface Scenario {
  readonly game: Game;
  readonly rules: Rules;
  readonly players: number;
}

/** Solo and cooperative games are won against the game itself, so no seat has a rival. */
export function hasRivals({ game, players }: Scenario): boolean {
  return players > 1 && !game.cooperative;
}

export function playsForScore(game: Game): boolean {
  return game.objective === 'score';
}

/** Search plays on copies, and where there are secrets only `imagine` can make one. */
export function canSearch(game: Game): boolean {
  return whyNoSearch(game) === undefined;
}

/** Completes "The game …". */
export function whyNoSearch(game: Game): string | undefined {
  const external = externalOf(game);
  if (external && !external.canCopy) return 'has no copy';
  if (game.view && !game.imagine) return external ? 'has secrets but no imagine' : 'has a view but no imagine';
  return undefined;
}
