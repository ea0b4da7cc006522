// What programs can rely on in a build of Playproof: its exports, its flags and the keys of its JSON.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import ts from 'typescript';

/** Each is run in a folder that holds climb.mjs, in this order. */
const JSON_COMMANDS = {
  run: 'run climb.mjs --games 300 --agents random --agents leaper,random --until turns:9',
  'run, with a finding': 'run climb.mjs --games 300 --agents random --set top=1',
  'run, with a part left out': 'run climb.mjs --games 16 --agents leaper,random',
  'run, by default': 'run climb.mjs --games 16',
  'run --expect': 'run climb.mjs --agents random --expect turns<99',
  'run --only': 'run climb.mjs --agents random --only 0 --save-replays kept',
  sweep: 'sweep climb.mjs --agents random --games 10',
  'sweep, with an award': 'sweep climb.mjs --agents random --games 10 --set top=2',
  'sweep --suite pairs': 'sweep climb.mjs --agents random --games 10 --suite pairs',
  compare: 'compare climb.mjs --agents random --vs top=20 --decide turns',
  tune: 'tune climb.mjs --agents random --games 400 --vary top=5..20 --goal turns>25',
  check: 'check climb.mjs --games 1',
  replay: 'replay REPLAY --game climb.mjs --set top=5 --save twin.json',
  diff: 'diff REPLAY twin.json',
  runs: 'runs',
};

/** The names of values and of types. */
export function exportsOf(root: string) {
  const file = join(root, 'dist/index.d.ts');
  const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  return checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).map(({ name }) => name);
}

async function printed(root: string, line: string, cwd?: string) {
  const words = [join(root, 'dist/cli/main.js'), ...line.split(' ')];
  const env = { ...process.env, PLAYPROOF_STORE: undefined };
  return (await promisify(execFile)(process.execPath, words, { cwd, env }).catch((failed) => failed)).stdout;
}

/** Such as `run --games <n>`, but without the name of the value. */
export async function flagsOf(root: string) {
  const flags = [];
  for (const [, command] of (await printed(root, '--help')).matchAll(/^ {2}(\w+) \[options\]/gm)) {
    const help = await printed(root, `${command} --help`);
    for (const [, flag, value] of help.matchAll(/^ {2}(--[\w-]+)( <)?/gm)) {
      flags.push(`${command} ${flag}${value ? ' VALUE' : ''}`);
    }
  }
  return flags;
}

/** Such as `matchups[].games: number`, by command. */
export async function jsonKeysOf(root: string, folder: string) {
  const keys = {};
  for (const [name, line] of Object.entries(JSON_COMMANDS)) {
    const words = line.replace('REPLAY', () => join('kept', readdirSync(join(folder, 'kept'))[0]));
    keys[name] = [...new Set(keysIn(JSON.parse(await printed(root, `${words} --json`, folder)), ''))].sort();
  }
  return keys;
}

function keysIn(value, path) {
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => keysIn(item, `${path}[]`))];
  if (value === null) return [path];
  if (typeof value !== 'object') return [path, `${path}: ${typeof value}`];
  if (Object.keys(value).join() === 'value,low,high') return [path, `${path}: estimate`];
  return Object.entries(value).flatMap(([key, item]) => keysIn(item, path ? `${path}.${key}` : key));
}
