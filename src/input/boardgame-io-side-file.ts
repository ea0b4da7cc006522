// The side file lies beside a boardgame.io game, and says what Playproof needs and the game does not.
import { existsSync, writeFileSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { ExportedGame } from '../bridges/boardgame-io/definition.js';
import { asksForTurnEnd, hasEnumerate, type Inspection } from '../bridges/boardgame-io/refusals.js';

const SUFFIX = '.playproof';
/** The first is the one written: a TypeScript project would refuse its untyped parameters in a .ts file. */
const EXTENSIONS = ['.js', '.ts', '.mjs', '.mts', '.cjs'];

const TURN_END_LINES = [
  "  // The moves after which your client calls events.endTurn(), such as ['place']. With [], ending a turn is an action.",
  '  endTurnAfter: null,',
];

const PLAYERS_LINES = [
  '  // The game does not say how many can play, so Playproof takes it for 1 to 10.',
  '  // minPlayers: 2, maxPlayers: 2,',
];

/** `Game` for `Game.ts`, and for `Game.playproof.js`. */
export function stemOf(path: string): string {
  return basename(parse(path).name, SUFFIX);
}

/** The path of the game's side file, whether or not it exists. A side file is its own. */
export function sideFileOf(path: string): string {
  const { dir, name } = parse(path);
  if (name.endsWith(SUFFIX)) return path;
  const paths = EXTENSIONS.map((extension) => join(dir, name + SUFFIX + extension));
  return paths.find((each) => existsSync(each)) ?? paths[0];
}

/** Returns false if the file is there already, or cannot be written. */
export function writeSideFile(path: string, inspection: Inspection): boolean {
  try {
    writeFileSync(sideFileOf(path), sideFileText(basename(path), inspection), { flag: 'wx' });
    return true;
  } catch {
    return false;
  }
}

function sideFileText(file: string, inspection: Inspection): string {
  const { games, moves } = inspection;
  const exports = games.flatMap((game) => exportLines(game, quoted(`./${file}`), games.length > 1));
  const lines = [
    `// What Playproof needs to know about ${file}. It is read whenever that file is run.`,
    ...(games.length > 1 ? [`// Choose one game. Any moves below are those of ${games[0].name}.`] : []),
    ...exports,
    '',
    'export const playproof = {',
    ...(hasEnumerate(inspection) ? [] : movesLines(moves)),
    ...(asksForTurnEnd(inspection) ? TURN_END_LINES : []),
    ...(games[0].definition.maxPlayers === undefined ? PLAYERS_LINES : []),
    "  // Needed only if ctx.gameover does not name the winner by id. Return { winner: '0' }, { winners } or { draw: true }.",
    '  // result: ({ G, ctx }) => ({ winner: ctx.gameover.winner }),',
    '};',
  ];
  return `${lines.join('\n')}\n`;
}

function exportLines({ name, needs }: ExportedGame, from: string, isChoice: boolean): string[] {
  if (!needs) return [`${isChoice ? '// ' : ''}export { ${name} } from ${from};`];
  const [imported, factory] = name === 'default' ? ['createGame', 'createGame'] : [`{ ${name} }`, name];
  return [`import ${imported} from ${from};`, `// export default ${factory}(${needs.join(', ')});`];
}

function movesLines(moves: Inspection['moves']): string[] {
  const lines = [...moves].map(([move, names]) => {
    const key = /^[a-z_$][\w$]*$/i.test(move) ? move : quoted(move);
    return `    ${key}: [${names.map(() => 'null').join(', ')}],${names.length > 0 ? ` // ${names.join(', ')}` : ''}`;
  });
  return [
    '  // Replace each null with the values of that argument. Playproof tries them all, and keeps those that the game accepts.',
    "  //   ['red', 'blue']                              these values",
    '  //   { from: 0, to: 8 }                           these whole numbers',
    '  //   ({ G, ctx, playerID }) => G.hands[playerID]  values that depend on the position',
    '  // In place of its array, false leaves a move out. If your client has a button for an event, add it: endTurn: [],',
    '  moves: {',
    ...lines,
    '  },',
  ];
}

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, '\\$&')}'`;
}
