import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { dirname, extname, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, type BuildOptions, build, type Loader, type Message, type Plugin } from 'esbuild';
import { InputError } from '../engine/errors.js';
import { decodeText } from './files/text.js';
import { CODE_FILE } from './game-file.js';
import { type GameBundle, OWN_ZOD } from './game-module.js';
import { packagePath } from './package-files.js';

const AUTHORING = packagePath('dist', 'authoring.js');
const OWN_LOCATION = /import\.meta|__dirname|__filename/;
/** Code that asks whether there is an `import.meta.glob` must find none. */
const TESTS_FOR_GLOB = /typeof import\.meta\.glob|import\.meta\.glob\s*(\?|&&|\))/;
const NO_GLOB = JSON.stringify(
  'import.meta.glob exists only in Vite, and Playproof does not compile with Vite. Import each file by its name.',
);
const CALLS_GAME_FUNCTION = /\bGame\b[^;]*['"]boardgame\.io\/(dist\/)?core['"].*(=|default)\s*Game\(/s;
const NO_GAME_FUNCTION =
  'this game calls Game(), which boardgame.io dropped in 0.33. ' +
  'Export the plain object, and move what is in its flow to turn, phases and endIf.';
const MISSING_PACKAGE = /^Could not resolve ("[^.].*")$/;
const LONGEST_LINE_SHOWN = 160;

export const INSTALL_BOARDGAME = 'npm install boardgame.io@0.50';

/** The compiler's complaints about imports, and what to say in their place. The first that fits is used. */
const ADVICE: readonly (readonly [complaint: RegExp, advice: string])[] = [
  [
    /^No matching export in ".*authoring\.js" for import (".*")$/,
    'a game cannot import $1 from playproof. Check its spelling, or remove it.',
  ],
  [
    /^No matching export in "(.*)" for import (".*")$/,
    '$1 does not export $2. Check its spelling, or export it there.',
  ],
  [/^Could not resolve ("\..*")$/, "there is no file $1. Correct the import's path."],
  [
    /^Could not resolve "boardgame\.io.*$/,
    `this game needs the package boardgame.io. In its folder, run: ${INSTALL_BOARDGAME}`,
  ],
  [/^Could not resolve (".*")$/, 'the package $1 is not installed. Install it beside the game with npm install.'],
  [
    /^No loader is configured for .* files: (.*)$/,
    "$1 is not code or JSON, so it cannot be imported. Name a table in the member tables: { cards: './cards.csv' }",
  ],
];

const GAME_CONSOLE = '__playproofConsole';
// Gives the game a `require` for the Node modules that its packages ask for, and a console that keeps off standard output.
const BANNER =
  "import { createRequire as __createRequire } from 'node:module'; " +
  'const require = __createRequire(process.execPath); ' +
  `const ${GAME_CONSOLE} = globalThis[Symbol.for('playproof.console')];`;

/** `console` is the game's own, `playproof` is always this copy, and `zod` and `boardgame.io` are ours where the game's project has none. */
const ownPackages: Plugin = {
  name: 'own-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?console$/ }, () => ({ path: 'console', namespace: 'game-console' }));
    bundler.onLoad({ filter: /./, namespace: 'game-console' }, () => ({
      contents: `module.exports = ${GAME_CONSOLE};`,
    }));
    bundler.onResolve({ filter: /^playproof$/ }, () => ({ path: AUTHORING }));
    bundler.onResolve({ filter: /^(zod|boardgame\.io)(\/|$)/ }, async (wanted) => {
      const { path, kind, resolveDir, importer, pluginData } = wanted;
      if (pluginData) return undefined;
      // Left out of the bundle, since it would be nine tenths of it, and of the time that bundling takes.
      if (path === 'zod' && importer === AUTHORING) return { path: OWN_ZOD, external: true, sideEffects: false };
      const theirs = await bundler.resolve(path, { kind, resolveDir, pluginData: true });
      return theirs.errors.length === 0
        ? theirs
        : bundler.resolve(path, { kind, resolveDir: packagePath(), pluginData: true });
    });
  },
};

async function readSource(path: string): Promise<string> {
  const bytes = await readFile(path);
  // Windows PowerShell saves UTF-16, which the compiler cannot read.
  return isUtf8(bytes) ? bytes.toString() : decodeText(path, bytes);
}

/** Reads the game's files in whatever encoding they were saved, and lets each, a package's too, know where it lies. */
const gameFiles: Plugin = {
  name: 'game-files',
  setup(bundler) {
    bundler.onLoad({ filter: CODE_FILE }, async ({ path }) => {
      if (path.startsWith(packagePath('dist', sep))) return undefined;
      const source = (await readSource(path)).replace(/^#!.*/, '');
      if (source.includes('boardgame.io') && !path.includes('node_modules') && CALLS_GAME_FUNCTION.test(source))
        return { errors: [{ text: NO_GAME_FUNCTION }] };
      const loader = extname(path).replace(/^\.[cm]?/, '') as Loader;
      if (!OWN_LOCATION.test(source)) return { contents: source, loader };
      const meta = JSON.stringify({ url: pathToFileURL(path).href, dirname: dirname(path), filename: path });
      const isDeclared = (name: string): boolean => new RegExp(`(const|let|var)\\s+${name}\\b`).test(source);
      const names = ['dirname', 'filename'].filter((name) => !isDeclared(`__${name}`));
      const usesGlob = source.includes('import.meta.glob') && !TESTS_FOR_GLOB.test(source);
      const glob = usesGlob ? `glob() { throw new Error(${NO_GLOB}); }, ` : '';
      const location = `var __meta = {${glob}${meta.slice(1)}${names.map((name) => `, __${name} = __meta.${name}`).join('')};`;
      return { contents: location + source, loader };
    });
  },
};

/**
 * Compiles a game and all that it imports into one module. Workers then start without a compiler, and all play the same
 * code even if the file is saved again meanwhile. A bridge gives `stdin`, a module that wraps the game's.
 */
export async function bundleGame(
  path: string,
  { stdin, define, plugins = [] }: Pick<BuildOptions, 'stdin' | 'define' | 'plugins'> = {},
): Promise<GameBundle> {
  const folder = dirname(path);
  try {
    const { outputFiles, metafile } = await build({
      ...(stdin ? { stdin } : { entryPoints: [path] }),
      absWorkingDir: folder,
      outfile: 'game.mjs',
      bundle: true,
      write: false,
      metafile: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      // Bundling makes each top-level const a var, which V8 cannot fold. This puts numbers and texts in their place.
      minifySyntax: true,
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      banner: { js: BANNER },
      define: { 'import.meta': '__meta', console: GAME_CONSOLE, ...define },
      plugins: [...plugins, ownPackages, gameFiles],
    });
    const textOf = (suffix: string): string => outputFiles.find((file) => file.path.endsWith(suffix))?.text ?? '';
    const files = Object.keys(metafile.inputs)
      .filter((input) => input !== '<stdin>' && !input.startsWith('game-console:'))
      .map((input) => resolve(folder, input));
    return { entry: path, code: textOf('.mjs'), sourceMap: textOf('.map'), files };
  } catch (error) {
    const [first, ...others] = (error as BuildFailure).errors ?? [];
    throw first ? new InputError(describeFailure(first, path) + otherMissingPackages(first, others)) : error;
  }
}

/** So that one `npm install` is enough. */
function otherMissingPackages(first: Message, others: Message[]): string {
  const missing = others.filter(({ text }) => text !== first.text).map(({ text }) => MISSING_PACKAGE.exec(text)?.[1]);
  const names = [...new Set(missing)].filter((name) => name !== undefined);
  return names.length > 0 ? `\nThese packages are not installed either: ${names.join(', ')}.` : '';
}

function describeFailure({ text, location }: Message, entry: string): string {
  if (!location || text === NO_GAME_FUNCTION) return `${relative('.', entry)}: ${text}`;
  const place = `${relative('.', resolve(dirname(entry), location.file))}, line ${location.line}`;
  const code = location.lineText.replace(/^var __meta = .*?(__meta\.\w+|"});/, '').trim();
  const [pattern, advice] = ADVICE.find(([known]) => known.test(text)) ?? [];
  if (pattern && advice) return `${place}: ${text.replace(pattern, advice)}`;
  return `${place}: ${text}. Correct the syntax here:\n    ${code.slice(0, LONGEST_LINE_SHOWN)}`;
}
