import { suggestName } from '../../engine/names.js';
import { isFields } from '../../engine/plain-data.js';
import { isRanges, RANGE_FORMS, RANGES_FORMS } from './argument-ranges.js';
import type { ExportedGame } from './definition.js';
import { hooksOf } from './hooks.js';
import type { Additions, Definition } from './types.js';

const ADDITIONS: Record<keyof Additions, 'a plain object' | 'an array' | 'a function' | 'a number'> = {
  moves: 'a plain object',
  enumerate: 'a function',
  passes: 'an array',
  endTurnAfter: 'an array',
  minPlayers: 'a number',
  maxPlayers: 'a number',
  setupData: 'a plain object',
  imagine: 'a function',
  scores: 'a function',
  result: 'a function',
  maxTurns: 'a number',
  turnCost: 'a number',
};
const BUILT_IN_PLUGINS = ['random', 'events', 'log'];
const EVENTS = ['endTurn', 'pass', 'endPhase', 'setPhase', 'endStage', 'setStage', 'setActivePlayers', 'endGame'];

/** What a game's files export, and the names of the arguments of the first game's moves. */
export interface Inspection {
  games: ExportedGame[];
  additions: Additions;
  moves: Map<string, string[]>;
  /** Nothing in the game hands play to another player, so its client must. */
  endsNoTurn: boolean;
}

/** What the game leaves unsaid, and a side file can say. */
export function findGaps(inspection: Inspection): string[] {
  const { games } = inspection;
  const [{ name, needs }] = games;
  const gaps: string[] = [];
  if (games.length > 1) {
    const names = games.map((game) => game.name).join(', ');
    gaps.push(`It exports several boardgame.io games (${names}). Export one of them from the side file.`);
  }
  if (needs) {
    const call = `${name === 'default' ? 'createGame' : name}(${needs.join(', ')})`;
    const reason = needs.length > 0 ? 'needs arguments' : 'threw an error';
    gaps.push(`The function that makes the game ${reason}. Call it in the side file: export default ${call};`);
  }
  const unranged = unrangedMoves(inspection);
  if (unranged.length > 0) {
    const cause = hasEnumerate(inspection) ? 'Nothing' : 'It has no ai.enumerate, and nothing';
    gaps.push(
      `${cause} says which values these moves take: ${unranged.join(', ')}. ` +
        `In playproof.moves, give each argument ${RANGE_FORMS}.`,
    );
  }
  // Asked only where a side file is needed anyway. Otherwise endTurn is an action, as it is in boardgame.io.
  const { endTurnAfter, moves } = inspection.additions;
  const isUnsaid = endTurnAfter === undefined && moves?.endTurn === undefined && asksForTurnEnd(inspection);
  if (endTurnAfter === null || (isUnsaid && gaps.length > 0)) {
    gaps.push(
      'Nothing in the game ends a turn. In playproof.endTurnAfter, list the moves after which your client calls endTurn. ' +
        'If the player presses a button for it, give [].',
    );
  }
  return gaps;
}

export function asksForTurnEnd(inspection: Inspection): boolean {
  return inspection.endsNoTurn && !hasEnumerate(inspection);
}

export function hasEnumerate({ games: [{ definition }], additions }: Inspection): boolean {
  return typeof (additions.enumerate ?? definition.ai?.enumerate) === 'function';
}

function unrangedMoves(inspection: Inspection): string[] {
  return [...inspection.moves].flatMap(([move, names]) => {
    const ranges: unknown = inspection.additions.moves?.[move];
    // The written file has null in each place that is still to be filled in.
    const isOpen = Array.isArray(ranges)
      ? ranges.includes(null)
      : ranges === undefined && names.length > 0 && !hasEnumerate(inspection);
    return isOpen ? `${move}(${names.join(', ')})` : [];
  });
}

/** Every other reason why the game cannot be played, each with its fix. */
export function findFaults({ games: [{ definition }], additions, moves }: Inspection): string[] {
  if (definition.processMove) return ['The game has been through ProcessGameConfig. Export it as it was before.'];
  return [
    ...hooksOf(definition)
      .filter(({ fn }) => fn.constructor.name === 'AsyncFunction')
      .map(({ path }) => `${path} is async, which boardgame.io cannot wait for. Remove async and await.`),
    ...playerFaults({ ...definition, ...additions }),
    ...pluginFaults(definition),
    ...additionFaults(additions),
    ...(moves.size > 0 ? moveFaults(additions, [...moves.keys()]) : []),
  ];
}

function playerFaults({ minPlayers = 1, maxPlayers = minPlayers }: Definition): string[] {
  if ([minPlayers, maxPlayers].every(Number.isInteger) && minPlayers >= 1 && minPlayers <= maxPlayers) return [];
  return ['minPlayers and maxPlayers must be whole numbers from 1 up, and in that order.'];
}

function pluginFaults({ plugins = [] }: Definition): string[] {
  return plugins.flatMap((plugin, at) => {
    if (!isFields(plugin) || !/^\S+$/.test(String(plugin.name ?? '')))
      return `plugins[${at}] must be an object whose name has no spaces. If it is a function, call it.`;
    if (!BUILT_IN_PLUGINS.includes(plugin.name)) return [];
    return `plugins[${at}]: the plugin "${plugin.name}" replaces one of boardgame.io's own, on which Playproof relies. Remove it, or rename it.`;
  });
}

function additionFaults(additions: unknown): string[] {
  if (!isFields(additions)) return ['The export "playproof" must be an object, such as { imagine }.'];
  return Object.entries(additions).flatMap(([key, value]) => {
    if (!Object.hasOwn(ADDITIONS, key))
      return `playproof.${key} is not read. ${suggestName(key, Object.keys(ADDITIONS))}`;
    if (key === 'endTurnAfter' && value === null) return [];
    const wanted = ADDITIONS[key as keyof Additions];
    const given = Array.isArray(value) ? 'an array' : isFields(value) ? 'a plain object' : `a ${typeof value}`;
    return given === wanted ? [] : `playproof.${key} must be ${wanted}.`;
  });
}

function moveFaults({ moves, passes, endTurnAfter }: Additions, names: string[]): string[] {
  const ofRanges = Object.entries(isFields(moves) ? moves : {}).flatMap(([name, ranges]: [string, unknown]) => {
    if (!names.includes(name) && !EVENTS.includes(name))
      return `playproof.moves.${name} is no move or event of the game. ${suggestName(name, names)}`;
    const filledIn = Array.isArray(ranges) ? ranges.filter((range) => range !== null) : ranges;
    return typeof ranges === 'function' || isRanges(filledIn) ? [] : `playproof.moves.${name} must be ${RANGES_FORMS}.`;
  });
  const ofLists = Object.entries({ passes, endTurnAfter }).flatMap(([key, list]) =>
    (Array.isArray(list) ? list : [])
      .filter((name) => !names.includes(name))
      .map((name) => `playproof.${key} names "${name}", which is no move. ${suggestName(String(name), names)}`),
  );
  return [...ofRanges, ...ofLists];
}
