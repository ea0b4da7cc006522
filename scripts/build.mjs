// Compiles src/, and each page of web/, into a clean dist/. `--types` adds the declarations, which take most of the
// time. Types are checked by `npm run typecheck`, not here.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import loadWabt from 'wabt';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync('dist', { recursive: true, force: true });
const shared = { absWorkingDir: process.cwd(), logLevel: 'warning' };
const forNode = { ...shared, format: 'esm', target: 'node20.19', outbase: 'src', outdir: 'dist' };
await build({
  ...forNode,
  entryPoints: readdirSync('src', { recursive: true })
    .filter((file) => /(?<!\.d)\.ts$/.test(file) && !/^cli\b/.test(file))
    .map((file) => `src/${file}`),
});
const kernels = 'learner/kernels';
const assembled = (await loadWabt()).parseWat(`${kernels}.wat`, readFileSync(`src/${kernels}.wat`, 'utf8'));
writeFileSync(`dist/${kernels}.wasm`, assembled.toBinary({}).buffer);
// Node takes a millisecond to load each module, so the command is bundled. The threads that play are not, since a bundle's
// constants are variables, which slows them. Bundles lie two folders deep, as the module that finds the package does.
const bundled = { ...forNode, bundle: true, platform: 'node', packages: 'external' };
await build({ ...bundled, entryPoints: ['src/cli/main.ts'], splitting: true, chunkNames: 'cli/[name]-[hash]' });
chmodSync('dist/cli/main.js', 0o755);
await build({
  ...shared,
  entryPoints: readdirSync('web')
    .map((page) => ({ in: `web/${page}/main.tsx`, out: page }))
    .filter((entry) => existsSync(entry.in)),
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  // The oldest browser that OBS still ships.
  target: 'chrome103',
});
if (process.argv.includes('--types')) {
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json', '--noCheck'], { stdio: ['ignore', 2, 2] });
  writeFileSync('dist/.built', '');
}
