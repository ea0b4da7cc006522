import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { FatalGameError, InputError } from '../../engine/errors.js';
import { tryParseJson } from '../../engine/plain-data.js';
import { portablePath } from '../portable-path.js';
import { type Engine, findProgram } from './engine.js';

export const ADDON = 'addons/playproof';
/** Before 4.5 a script cannot hear of errors, so a crash would pass for a move. */
const GODOT = { title: 'Godot', variable: 'GODOT', names: ['godot', 'godot4', 'Godot'], least: [4, 5] } as const;
const IMPORT_MS = 600_000;
/** A process that is killed cannot clear its folder, so a later one does. */
const SAVES_KEPT_MS = 7 * 24 * 3600 * 1000;
const CODE = /\.(gd|tscn|tres|scn|res|godot)$/;
const DATA = /\.(json|csv|tsv|txt|cfg|ini|xml|ya?ml)$/;
// What JSON.stringify makes of a vector, and of an object.
const VECTOR = /^\((-?[\d.]+(?:, -?[\d.]+){1,3})\)$/;
const OBJECT = /<(\w+)#-?\d+>"/;

/** The folder with project.godot that holds this path, if one does. */
export function projectAround(path: string): string | undefined {
  if (existsSync(join(path, 'project.godot'))) return path;
  return dirname(path) === path ? undefined : projectAround(dirname(path));
}

function projectOf(entry: string): string {
  const project = projectAround(dirname(entry));
  if (project && existsSync(join(project, ADDON, 'host.gd'))) return project;
  const lack = project ? "the project does not have Playproof's add-on" : 'it is not in a Godot project';
  const folder = relative('.', project ?? dirname(entry)) || '.';
  throw new InputError(`${relative('.', entry)}: ${lack}. Run: playproof init ${folder} --godot`);
}

const resourcePath = (project: string, path: string): string => `res://${portablePath(path, project)}`;

/** As Godot does, it leaves out hidden folders, and those with a .gdignore. */
function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true });
  if (entries.some(({ name }) => name === '.gdignore')) return [];
  return entries
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)));
}

/** The games of one process get a `user://` of their own, apart from the designer's saves and from other workers'. */
function newSavesFolder(project: string): string {
  const all = join(project, '.godot', 'playproof');
  mkdirSync(all, { recursive: true });
  const isOld = (path: string): boolean =>
    Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > SAVES_KEPT_MS;
  for (const path of readdirSync(all)
    .map((name) => join(all, name))
    .filter(isOld))
    rmSync(path, { recursive: true, force: true });
  return mkdtempSync(all + sep);
}

export const godot: Engine = {
  launch(entry) {
    const project = projectOf(entry);

    const savesVariable = { win32: 'APPDATA', darwin: 'HOME' }[process.platform as string] ?? 'XDG_DATA_HOME';
    return {
      // At a fixed rate, frames do not wait for the clock, so a timer ends at once.
      command: [
        findProgram(GODOT),
        '--headless',
        '--no-header',
        '--fixed-fps',
        '1',
        '--script',
        `res://${ADDON}/host.gd`,
      ],
      folder: project,
      env: { PLAYPROOF_GAME: resourcePath(project, entry), [savesVariable]: newSavesFolder(project) },
      upgrade: `Delete the folder ${ADDON}, and run playproof init --godot in the project.`,
    };
  },

  parse(text) {
    const object = text.includes('#') && OBJECT.exec(text);
    if (object)
      throw new FatalGameError(
        `A view, action or event holds an object (${object[1]}), after ${text.slice(0, text.lastIndexOf('"', object.index)).slice(-60)}. Return its id, or its fields in a Dictionary.`,
      );
    if (!text.includes('"(')) return tryParseJson(text);
    const asList = (all: string, inner: string): string => (VECTOR.test(inner) ? inner.replace(VECTOR, '[$1]') : all);
    return tryParseJson(
      text.replace(/"((?:[^"\\]|\\.)*)"(:?)/g, (all, inner, colon) => (colon ? all : asList(all, inner))),
    );
  },

  /** A data file counts only if the project names it or its folder, so that a saved report does not. */
  files(entry) {
    const project = projectOf(entry);
    const all = filesIn(project);
    const code = all.filter((path) => CODE.test(path));
    const text = code.map((path) => readFileSync(path, 'utf8')).join('\n');
    const isNamed = (path: string): boolean =>
      text.includes(basename(path)) ||
      (dirname(path) !== project && text.includes(resourcePath(project, dirname(path))));
    return [...code, ...all.filter((path) => DATA.test(path) && isNamed(path))];
  },

  /** Until Godot has imported a project, it knows no `class_name`. */
  async prepare(entry, when) {
    const project = projectOf(entry);
    if (when === 'first' && existsSync(join(project, '.godot', 'global_script_class_cache.cfg'))) return false;
    const options = { cwd: project, timeout: IMPORT_MS, maxBuffer: 2 ** 28, windowsHide: true };
    // What goes wrong here shows again when the game is loaded, and there it has its place.
    await promisify(execFile)(findProgram(GODOT), ['--headless', '--import'], options).catch(() => {});
    return true;
  },

  unseeded: /\brandomize\(|RandomNumberGenerator\.new\(|\bTime\.get_/,
  chanceFix:
    'Remove randomize() from what setup and apply call, and seed each RandomNumberGenerator with randi(). In setup, reset all that autoloads and static variables hold. A resource that is loaded is shared between games, so copy it, with its arrays, before you change it.',
};
