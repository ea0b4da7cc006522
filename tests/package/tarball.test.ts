import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../harness/command.js';

/** Only a net under a hang: an install from a slow registry can take minutes. */
const INSTALL_MS = 900_000;

const folder = mkdtempSync(join(tmpdir(), 'playproof-'));
const user = join(folder, 'user');
let tarball: string;

// Under `npm test`, npm's own variables would point each command back at the checkout.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'npm_config_local_prefix'));
env.NODE_EXTRA_CA_CERTS = env.CA_CERTS_FOR_NPM;
const shell = (line: string, cwd: string) =>
  execFileSync(line, { cwd, env, shell: true, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  // Packed from a copy with no build script, so that no version of npm can rebuild dist/ under the other tests.
  const copy = join(folder, 'copy');
  const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const shipped = files.filter((entry: string) => !entry.startsWith('!')).map((entry: string) => entry.split('/')[0]);
  for (const name of ['package.json', ...shipped]) {
    if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  tarball = join(copy, shell('npm pack --ignore-scripts --silent', copy).trim());
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test('publint has nothing to say', async () => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer } });
  expect(messages).toEqual([]);
});

test('the tarball gives a working command, starter project and types', { timeout: INSTALL_MS }, ({ skip }) => {
  const probe = spawnSync('npm view commander version --fetch-retries=0 --fetch-timeout=20000', { env, shell: true });
  skip(probe.status !== 0 && !process.env.CI, 'The npm registry is out of reach.');
  mkdirSync(user);
  writeFileSync(join(user, 'package.json'), '{ "type": "module" }');
  shell(`npm install --prefer-offline --no-audit "${tarball}"`, user);

  const sweep = 'npx --no playproof sweep escalation --suite baseline --games 1 --agents random --threads 1 --json';
  expect(JSON.parse(shell(sweep, user)).summary.total_games).toBeGreaterThan(0);

  const project = join(user, 'first');
  shell('npx --no playproof init first', user);
  shell('npm install --offline --no-audit', project);
  expect(readFileSync(join(project, '.gitignore'), 'utf8')).toContain('node_modules');
  expect(shell('npm run check -- --games 1', project)).toContain('gem-trail kept the contract');

  cpSync(join(ROOT, 'tests/fixtures/package/typed.ts'), join(project, 'typed.ts'));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const typed = spawnSync(process.execPath, [tsc, '--skipLibCheck', 'false'], { cwd: project, encoding: 'utf8' });
  expect(typed).toMatchObject({ stdout: '', status: 0 });
});
