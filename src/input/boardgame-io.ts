import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, relative, sep } from 'node:path';
import { argumentsOfMoves } from '../bridges/boardgame-io/argument-ranges.js';
import type { Project } from '../bridges/boardgame-io/bridge.js';
import { readExports } from '../bridges/boardgame-io/definition.js';
import { hooksOf } from '../bridges/boardgame-io/hooks.js';
import { type Style, stylesOf } from '../bridges/boardgame-io/old-style.js';
import { findFaults, findGaps, type Inspection } from '../bridges/boardgame-io/refusals.js';
import type { Definition } from '../bridges/boardgame-io/types.js';
import { InputError } from '../engine/errors.js';
import type { Fields } from '../engine/plain-data.js';
import { explainMissingPackage, findPackage, packageAt, styleOfPackage } from './boardgame-io-package.js';
import { sideFileOf, stemOf, writeSideFile } from './boardgame-io-side-file.js';
import { bundleGame } from './bundle.js';
import { type GameBundle, runBundle, type TryFirst } from './game-module.js';
import { packagePath } from './package-files.js';

const HANDS_PLAY_ON = /endTurn|maxMoves|moveLimit|activePlayers|setStage|endPhase|setPhase|\.pass\b/i;

/** Bundles a boardgame.io game with its side file, its package and the bridge. `exported` is what `plain` exports. */
export async function bundleBoardgame(plain: GameBundle, exported: Fields, tryFirst?: TryFirst): Promise<GameBundle> {
  const path = plain.entry;
  const folder = dirname(path);
  const sideFile = sideFileOf(path);
  const hasSideFile = sideFile !== path && existsSync(sideFile);
  const packageStyle = styleOfPackage(folder);
  const { games, additions } = readExports(exported, hasSideFile ? await exportsOf(sideFile, tryFirst) : {});
  const [{ definition }] = games;
  const styles = stylesOf(definition, packageStyle);
  const moves = argumentsOfMoves(definition, styles);
  const inspection = { games, additions, moves, endsNoTurn: endsNoTurn({ ...definition, ...additions }, plain) };

  const library = findPackage(folder, styles.isOldGame);
  const gaps = findGaps(inspection);
  const problems = [...(library ? [] : [explainMissingPackage(folder)]), ...findFaults(inspection), ...gaps];
  if (!library || problems.length > 0) {
    const heading = `${relative('.', path)} cannot be played yet:`;
    const advice = gaps.length > 0 ? [offerSideFile(path, inspection)] : [];
    throw new InputError([heading, ...problems.map((problem) => `  - ${problem}`), ...advice].join('\n'));
  }

  const project: Project = {
    fileName: stemOf(path),
    sideFileName: basename(sideFile),
    packageStyle,
    endsNoTurn: inspection.endsNoTurn,
  };
  return bundleGame(path, {
    stdin: {
      contents: entrySource(path, hasSideFile ? sideFile : undefined, library.style, project),
      resolveDir: folder,
    },
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [packageAt(library.folder)],
  });
}

async function exportsOf(path: string, tryFirst?: TryFirst): Promise<Fields> {
  const compiling = bundleGame(path);
  await tryFirst?.(compiling);
  return runBundle(await compiling);
}

function offerSideFile(path: string, inspection: Inspection): string {
  const sideFile = relative('.', sideFileOf(path));
  if (writeSideFile(path, inspection))
    return `Wrote the side file ${sideFile}. Fill it in, then run this command again.\nIf ctx.gameover does not name the winner by id, fill in its "result" too.`;
  if (existsSync(sideFile)) return `The side file is ${sideFile}.`;
  return `The side file ${sideFile} could not be written. Create it with: export const playproof = { moves: { … } };`;
}

/** Reads the source, since a move may end the turn in any function that it calls. */
function endsNoTurn(game: Definition, { entry, files }: GameBundle): boolean {
  const hasTurnRule = hooksOf(game).some(({ path }) => path.endsWith('turn.endIf'));
  if (game.maxPlayers === 1 || hasTurnRule || HANDS_PLAY_ON.test(Object.keys(game.turn ?? {}).join())) return false;
  const isOwn = (file: string): boolean => !relative(dirname(entry), file).split(sep).includes('node_modules');
  const sources = files.filter((file) => isOwn(file) && file !== sideFileOf(entry) && existsSync(file));
  // Without the zero bytes, a file in UTF-16 matches too.
  return !sources.some((file) => HANDS_PLAY_ON.test(readFileSync(file, 'utf8').replaceAll('\0', '')));
}

function entrySource(path: string, sideFile: string | undefined, style: Style, project: Project): string {
  const bridgeFile = (name: string): string => JSON.stringify(packagePath('dist', 'bridges', 'boardgame-io', name));
  return `
    import ${bridgeFile('math-random.js')};
    import * as own from ${JSON.stringify(path)};
    ${sideFile ? `import * as side from ${JSON.stringify(sideFile)};` : 'const side = {};'}
    import { INVALID_MOVE } from 'boardgame.io/core';
    import { CreateGameReducer, InitializeGame, ProcessGameConfig } from 'boardgame.io/internal';
    import { bridge } from ${bridgeFile('bridge.js')};
    const library = { style: '${style}', INVALID_MOVE, CreateGameReducer, InitializeGame, ProcessGameConfig };
    export default bridge(own, side, library, ${JSON.stringify(project)});`;
}
