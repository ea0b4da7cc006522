import { suggestName } from '../../engine/names.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { type Additions, additionsIn, type Definition, definitionsIn } from './definition.js';

const ADDITIONS: Record<keyof Additions, string> = {
  setupData: 'object',
  imagine: 'function',
  scores: 'function',
  result: 'function',
  maxTurns: 'number',
  turnCost: 'number',
};
const BUILT_IN_PLUGINS = ['random', 'events', 'log'];
/** The members under which every function takes `{ G, ctx, … }` first. */
const HOOKS = ['moves', 'phases', 'turn', 'endIf', 'onEnd', 'playerView'];
/** `(G, …)` or `(anything, ctx, …)`. The compiler adds digits to a name that is used twice. */
const POSITIONAL = /^[^(]*\(\s*(G\d*|\w+\s*,\s*ctx\d*)\s*[,)]/;

/** Why the boardgame.io game that `module` exports cannot be played, and the fix; or undefined if it can. */
export function findRefusal(module: Fields): string | undefined {
  const games = definitionsIn(module);
  const [[name, game]] = games;
  if (games.length > 1) {
    const names = games.map(([each]) => each).join(', ');
    return `it exports several boardgame.io games (${names}). Choose one with: export default ${name};`;
  }
  if (typeof game.ai?.enumerate !== 'function') {
    return (
      'this boardgame.io game has no ai.enumerate, so nothing says which moves a player can try. ' +
      "Add: ai: { enumerate: (G, ctx, playerID) => [{ move: 'name', args: […] }, …] }"
    );
  }
  if (game.processMove) return 'the game has been through ProcessGameConfig. Export it as it was before.';
  return (
    HOOKS.map((member) => refuseHooks(game[member], member)).find(Boolean) ??
    refusePlayers(game) ??
    refusePlugins(game) ??
    refuseAdditions(additionsIn(module))
  );
}

function refuseHooks(value: unknown, path: string): string | undefined {
  if (isFields(value)) {
    return Object.entries(value)
      .map(([key, item]) => refuseHooks(item, `${path}.${key}`))
      .find(Boolean);
  }
  if (typeof value !== 'function') return undefined;
  if (value.constructor.name === 'AsyncFunction')
    return `${path} is async, which boardgame.io cannot wait for. Remove async and await.`;
  if (!POSITIONAL.test(String(value))) return undefined;
  return (
    `${path} takes (G, ctx), as boardgame.io did before 0.50. ` +
    'Write every move and hook as ({ G, ctx, playerID, events, random }, ...args), and use boardgame.io 0.50.'
  );
}

function refusePlayers({ minPlayers = 1, maxPlayers = minPlayers }: Definition): string | undefined {
  if ([minPlayers, maxPlayers].every(Number.isInteger) && minPlayers >= 1 && minPlayers <= maxPlayers) return undefined;
  return 'minPlayers and maxPlayers must be whole numbers from 1 up, and in that order.';
}

function refusePlugins({ plugins = [] }: Definition): string | undefined {
  const unnamed = plugins.findIndex((plugin) => !isFields(plugin) || !/^\S+$/.test(String(plugin.name ?? '')));
  if (unnamed >= 0)
    return `plugins[${unnamed}] must be an object whose name has no spaces. If it is a function, call it.`;
  const builtIn = plugins.find(({ name }) => BUILT_IN_PLUGINS.includes(name));
  return (
    builtIn &&
    `the plugin "${builtIn.name}" replaces one of boardgame.io's own, on which Playproof relies. Remove it, or rename it.`
  );
}

function refuseAdditions(additions: unknown): string | undefined {
  if (!isFields(additions)) return 'the export "playproof" must be an object, such as { imagine }.';
  for (const [key, value] of Object.entries(additions)) {
    if (!Object.hasOwn(ADDITIONS, key))
      return `playproof.${key} is not read. ${suggestName(key, Object.keys(ADDITIONS))}`;
    const type = ADDITIONS[key as keyof Additions];
    if (type === 'object' ? !isFields(value) : typeof value !== type)
      return `playproof.${key} must be ${type === 'object' ? 'a plain' : 'a'} ${type}.`;
  }
  return undefined;
}
