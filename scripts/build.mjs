// Compiles src/, and each page of web/, into a clean dist/. `--types` adds the declarations, which take most of the
// time. Types are checked by `npm run typecheck`, not here.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: readdirSync('src', { recursive: true })
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => `src/${file}`),
  absWorkingDir: process.cwd(),
  outdir: 'dist',
  format: 'esm',
  target: 'node20.19',
  logLevel: 'warning',
});
chmodSync('dist/cli/main.js', 0o755);
await build({
  entryPoints: readdirSync('web')
    .map((page) => ({ in: `web/${page}/main.tsx`, out: page }))
    .filter((entry) => existsSync(entry.in)),
  absWorkingDir: process.cwd(),
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  // The oldest browser that OBS still ships.
  target: 'chrome103',
  logLevel: 'warning',
});
if (process.argv.includes('--types')) {
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.build.json', '--noCheck'], { stdio: ['ignore', 2, 2] });
  writeFileSync('dist/.built', '');
}
