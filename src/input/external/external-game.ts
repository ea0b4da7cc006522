import { InputError } from '../../engine/errors.js';
import { EXTERNAL, type External } from '../../engine/external.js';
import type { AgentContext, Context, Game, Rules } from '../../engine/game.js';
import { suggestName } from '../../engine/names.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import type { Stream } from '../../engine/random.js';
import { DEFAULT_MAX_TURNS } from '../../engine/simulator.js';
import type { Connection } from './connection.js';
import { GameProcess } from './game-process.js';
import { actionsOf, type Handle, Handles } from './handles.js';
import type { Description } from './protocol.js';
import { RandomGames } from './random-games.js';

/** In microseconds: a message there and back, and a turn of a script. A game that cannot be copied often has frames too. */
const TURN_COST = { withCopy: 250, without: 400 };
/** An action's kind is asked for once, and then kept among this many. */
const MOST_KINDS_KEPT = 50_000;
const NEEDED = ['setup', 'turn', 'actions', 'apply', 'outcome', 'view'];
const SETTINGS = [
  ...['name', 'version', 'players', 'cooperative', 'objective', 'secrets', 'rules', 'tables', 'modifiers'],
  ...['max_turns', 'turn_cost', 'sweep_games', 'matchups', 'fun', 'intended', 'seat_names'],
];
/** With any of these, a round is more than one action, which is all that `play_random` knows. */
const BETWEEN_TURNS = ['resolve', 'start_phase', 'clock'];
/** An action's kind may not depend on the rules, so the game gets none to read. */
const NO_RULES = { rules: {}, players: 0 };
const AGENT = 'agent_';

const camelCase = (name: string): string => name.replace(/_(.)/g, (_all, letter: string) => letter.toUpperCase());

interface ExternalSource extends Omit<Description, 'files'> {
  /** How messages name the game. */
  file: string;
  connect(): Connection;
  chanceAdvice(): string;
}

/** A game whose every member asks another process. Its settings have yet to be checked, as those of any game are. */
export function externalGame({ file, settings, members, connect, chanceAdvice }: ExternalSource): Fields {
  refuseDescription(file, settings, members);
  const has = (member: string): boolean => members.includes(member);
  const { secrets = true, modifiers, ...data } = settings;
  const gameProcess = new GameProcess(connect, has('copy'));
  const handles = new Handles(gameProcess);
  const kinds = new Map<string, unknown>();
  const ask = (member: string, args: unknown[], ctx: Pick<Context, 'rules' | 'players'>): unknown =>
    gameProcess.request({ do: 'ask', member, args }, ctx).value ?? undefined;
  const askOfSeat =
    (member: string) =>
    (state: Handle, { seat }: Context): unknown =>
      handles.ask(state, member, seat);

  const functions: { [Name in keyof Game<Handle>]?: (...args: never[]) => unknown } = {
    setup: handles.setup.bind(handles),
    apply: handles.apply.bind(handles),
    resolve: handles.call.bind(handles, 'resolve'),
    startPhase: handles.call.bind(handles, 'start_phase'),
    copy: handles.copy.bind(handles),
    imagine: handles.imagine.bind(handles),
    turn: (state: Handle) => handles.facts(state).turn,
    actions: (state: Handle, { seat }: Context) => actionsOf(handles.facts(state), seat),
    outcome: (state: Handle) => handles.facts(state).outcome,
    phase: (state: Handle) => handles.facts(state).phase,
    scores: (state: Handle) => handles.facts(state).scores,
    teams: (state: Handle) => handles.facts(state).teams,
    gameTurns: (state: Handle) => handles.facts(state).game_turns,
    view: secrets ? (state: Handle, { seat }: Context) => handles.view(state, seat) : undefined,
    clock: askOfSeat('clock'),
    evaluate: askOfSeat('evaluate'),
    searchDepth: askOfSeat('search_depth'),
    curves: askOfSeat('curves'),
    tags: (state: Handle, { seat }: Context) => handles.replyOf(state).tags?.[seat] ?? handles.ask(state, 'tags', seat),
    metrics: (state: Handle, _events: unknown, { scope }: { scope: string }) =>
      scope === 'game' ? (handles.replyOf(state).metrics ?? handles.ask(state, 'metrics')) : {},
    actionText: (action: unknown, view: unknown, ctx: Context) => ask('action_text', [action, view, ctx.seat], ctx),
    eventText: (event: unknown, ctx: Context & { names: string[] }) =>
      ask('event_text', [event, ctx.names], ctx) || undefined,
    actionKind(action: unknown) {
      const key = JSON.stringify(action);
      if (kinds.size > MOST_KINDS_KEPT) kinds.clear();
      if (!kinds.has(key)) kinds.set(key, ask('action_kind', [action], NO_RULES));
      return kinds.get(key);
    },
  };

  const agentOf =
    (member: string) =>
    (view: unknown, actions: unknown, ctx: AgentContext): unknown => {
      const random = ctx.random as Stream;
      const reply = gameProcess.request(
        { do: 'ask', member, args: [view, actions, ctx.seat], chance: random.save() },
        ctx,
      );
      if (reply.chance) random.load(reply.chance);
      return reply.value;
    };
  const modifierOf = ([id, modifier]: [string, unknown]): [string, unknown] => {
    const change = (rules: Rules): unknown => gameProcess.request({ do: 'modify', id }, { rules, players: 0 }).value;
    return [id, isFields(modifier) && modifier.rules === 'function' ? { ...modifier, rules: change } : modifier];
  };

  const external: External = {
    canCopy: has('copy'),
    view: (state, seat) => handles.view(state as Handle, seat),
    contents: (state) =>
      Array.from({ length: handles.settingOf(state as Handle).players }, (_none, seat) =>
        handles.ask(state as Handle, 'view', seat),
      ),
    expectRandomGames(scenario, seeds) {
      if (!has('play_random') || BETWEEN_TURNS.some(has)) return;
      handles.randomGames = new RandomGames(gameProcess, scenario, seeds, Number(data.max_turns ?? DEFAULT_MAX_TURNS));
    },
    chanceAdvice,
  };
  const own = new Set(members.map(camelCase));
  const agents = members.filter((member) => member.startsWith(AGENT));
  return {
    turnCost: has('copy') ? TURN_COST.withCopy : TURN_COST.without,
    ...Object.fromEntries(Object.entries(data).map(([name, value]) => [camelCase(name), value])),
    ...Object.fromEntries(Object.entries(functions).filter(([name]) => own.has(name))),
    modifiers: isFields(modifiers) ? Object.fromEntries(Object.entries(modifiers).map(modifierOf)) : modifiers,
    agents: Object.fromEntries(agents.map((member) => [member.slice(AGENT.length), agentOf(member)])),
    [EXTERNAL]: external,
  };
}

function refuseDescription(file: string, settings: Fields, members: readonly string[]): void {
  const missing = NEEDED.filter((member) => !members.includes(member));
  if (missing.length > 0) throw new InputError(`${file}: the game needs these functions too: ${missing.join(', ')}.`);
  const unknown = Object.keys(settings).find((name) => !SETTINGS.includes(name));
  if (unknown) throw new InputError(`${file}: Playproof does not read "${unknown}". ${suggestName(unknown, SETTINGS)}`);
}
