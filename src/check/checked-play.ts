import { scriptAgent } from '../agents/script.js';
import { randomAgent } from '../agents/simple.js';
import { FatalGameError, GameError, TracedError } from '../engine/errors.js';
import { canSearch, type EventHead, type Game, type GameEvent, type Scenario } from '../engine/game.js';
import { type Agent, Match } from '../engine/match.js';
import { copyGraph } from '../engine/plain-data.js';
import { AgentStream } from '../engine/random.js';
import { actionText, eventText, seatNames } from '../engine/wording.js';
import type { Guard, Listener } from './guard.js';
import { ContractError, type OnViolation, reporting } from './violation.js';

/** The optional members are asked in each of the first rounds, and then in one round of a few. */
const FIRST_ROUNDS = 4;
const ROUNDS_APART = 5;
const MOST_SEATS_ASKED = 3;

interface CheckedPlayOptions {
  listener?: Listener;
  /** Gives the game no `emit`, as search does. */
  isSilent?: boolean;
  /** Gets the violations that play can go on past. */
  report?: OnViolation;
  /** Gets each state that a seat imagines. */
  onImagined?(imagined: unknown, seat: number, match: Match): void;
}

/** One play of one seed, a round at a time, that asks every member of the game just what the commands would ask it. */
export class CheckedPlay {
  readonly match: Match;
  /** The turn being chosen or played, from 1; 0 is the setup. */
  turn = 0;
  private readonly game: Game;
  private readonly agents: Agent[];
  private readonly imagineStream: AgentStream;
  private readonly events: GameEvent[] = [];
  private eventsTold = 0;
  private phaseStart = { events: 0, turns: 0 };

  constructor(
    private readonly guard: Guard,
    { game, rules, players }: Scenario,
    private readonly seed: number,
    private readonly options: CheckedPlayOptions = {},
  ) {
    this.game = guard.around(game, options.listener);
    const scenario = { game: this.game, rules, players };
    const emit = (event: EventHead): void => {
      this.events.push(event as GameEvent);
      options.listener?.({ member: 'emit', args: [], result: event });
    };
    this.match = new Match(scenario, {
      emit: options.isSilent ? undefined : emit,
      onTurn: (_choice, { turns }) => {
        this.turn = turns + 1;
      },
      onPhaseEnd: () => this.measurePhase(),
    });
    const makers = [
      randomAgent,
      ...Object.entries(this.game.agents ?? {}).map(([name, own]) => scriptAgent(name, own)),
    ];
    this.agents = Array.from({ length: players }, (_none, seat) =>
      makers[(seed + seat) % makers.length](scenario, new AgentStream(seed, seat), { spend() {} }),
    );
    this.imagineStream = new AgentStream(seed, players);
  }

  get isOver(): boolean {
    return this.match.ending !== undefined;
  }

  start(): void {
    this.advance(() => this.match.start(this.seed));
  }

  /** `beforePlay` runs once the seats have chosen, which is when search would have been at work. */
  playRound(beforePlay?: (match: Match) => void): void {
    const { match } = this;
    this.turn = match.turns + 1;
    for (const choice of match.choices) {
      choice.chosen = 0;
      this.ask(() => {
        choice.chosen = this.agents[choice.seat](choice.actions, choice.seat, match);
      });
    }
    if (match.round <= FIRST_ROUNDS || (match.round + this.seed) % ROUNDS_APART === 0) this.look();
    beforePlay?.(match);
    this.advance(() => match.playRound());
  }

  private advance(play: () => void): void {
    this.blamingMember(play);
    const { scenario, simulator, position } = this.match;
    const untold = this.events.slice(this.eventsTold);
    this.eventsTold = this.events.length;
    if (this.game.eventText)
      for (const event of untold) this.ask(() => eventText(scenario, event, seatNames(scenario)));
    this.ask(() => simulator.scores(position));
    this.ask(() => simulator.teams(position));
    this.ask(() => simulator.gameTurns(position));
    if (!this.isOver) return;
    this.measure('game', { events: 0, turns: 0 });
    if (this.game.phase) this.measurePhase();
    for (let seat = 0; seat < scenario.players; seat++) this.ask(() => simulator.tags(position, seat));
    for (const seat of [-1, this.seed % scenario.players]) this.ask(() => simulator.view(position, seat));
  }

  private look(): void {
    const { game, match } = this;
    const { scenario, simulator, position, choices, round } = match;
    const onlooker = round % scenario.players;
    this.ask(() => simulator.view(position, -1));
    this.ask(() => simulator.view(position, onlooker));
    this.ask(() => simulator.evaluate(position, onlooker));
    this.ask(() => simulator.curves(position, onlooker));
    if (round <= FIRST_ROUNDS) this.ask(() => this.draw(round === 1 ? -1 : onlooker));
    for (const { seat, actions, chosen } of choices.slice(0, MOST_SEATS_ASKED)) {
      this.ask(() => simulator.clock(position, seat));
      this.ask(() => simulator.evaluate(position, seat));
      this.ask(() => simulator.searchDepth(position, seat));
      this.ask(() => game.actionKind?.(actions[chosen]));
      this.ask(() => game.actionText && actionText(scenario, actions[chosen], simulator.view(position, seat), seat));
      this.ask(() =>
        game.actionHelp?.(actions[chosen], simulator.view(position, seat), {
          players: scenario.players,
          rules: scenario.rules,
          seat,
        }),
      );
      this.ask(() => this.imagine(seat));
    }
  }

  private draw(seat: number): void {
    const { scenario, choices } = this.match;
    const { players, rules } = scenario;
    const actions = choices.find((choice) => choice.seat === seat)?.actions ?? [];
    const position = { before: undefined, events: [], outcome: undefined, actions };
    this.game.draw?.(this.match.view(seat), { players, rules, seat, names: seatNames(scenario), ...position });
  }

  private imagine(seat: number): void {
    const { game, match } = this;
    if (!game.view || !game.imagine || !canSearch(game)) return;
    const view = copyGraph(match.view(seat));
    const { players, rules } = match.scenario;
    const imagined = game.imagine(view, { players, rules, seat, random: this.imagineStream });
    this.options.onImagined?.(imagined, seat, match);
  }

  private measurePhase(): void {
    this.measure('phase', this.phaseStart);
    this.phaseStart = { events: this.events.length, turns: this.match.turns };
  }

  private measure(scope: 'game' | 'phase', start: { events: number; turns: number }): void {
    if (this.options.isSilent) return;
    const { position, simulator, turns } = this.match;
    this.ask(() => simulator.metrics(position, this.events.slice(start.events), scope, turns - start.turns));
  }

  private ask(question: () => unknown): void {
    const { report } = this.options;
    if (report) reporting(report, () => this.blamingMember(question));
    else this.blamingMember(question);
  }

  /** The engine refuses some answers by itself, just after the member that gave one. */
  private blamingMember(run: () => unknown): void {
    try {
      run();
    } catch (error) {
      if (!(error instanceof GameError) || error instanceof FatalGameError) throw error;
      const { member } = this.guard;
      if (error instanceof TracedError) throw new ContractError(this.guard.violationOf(error, 'view'));
      const kind = ['outcome', 'phase', 'teams', 'gameTurns'].includes(member) ? 'bad_outcome' : 'bad_action';
      const fix = member.startsWith('agents.') ? 'Return one of the actions that it is given.' : '';
      throw new ContractError({ kind, member, cause: error.message, fix });
    }
  }
}
