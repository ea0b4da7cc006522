import { listOf } from '../engine/lists.js';
import { isFields } from '../engine/plain-data.js';
import { portablePath } from '../input/portable-path.js';
import { commandLine, setting } from '../studies/command.js';

/** Options that never change a result, so that they never change a report. */
const WITHOUT_EFFECT = [
  'threads',
  'timeout',
  'queue',
  'store',
  'saveReplays',
  'save',
  'failOnFindings',
  'storedB',
  'check',
  'profile',
];
const FILES = ['rules', 'vsRules', 'fun', 'from'];
const SETTINGS = ['set', 'vs', 'think'];
/** Options whose value may be, or end in, `@FILE`. */
const WITH_FILES = ['set', 'vs', 'expect', 'goal'];

/** The command that makes a result again, from the games and the options that the command line gave. */
export function callOf(name: string, games: readonly string[], options: object): string {
  const words = Object.entries(options).flatMap(([option, given]) => {
    if (given === undefined || given === false || WITHOUT_EFFECT.includes(option)) return [];
    const flag = `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    return given === true ? [flag] : valuesOf(option, given).flatMap((value) => [flag, portableValue(option, value)]);
  });
  return commandLine([name, ...games.map((path) => portablePath(path)), ...words]);
}

/** A run that the library stored may have objects where a command line has texts. */
function valuesOf(option: string, given: unknown): string[] {
  if (isFields(given) && SETTINGS.includes(option))
    return Object.entries(given).map(([key, value]) => setting(key, value));
  if (option === 'players') return [String(given)];
  return listOf(given).map((value) => (isFields(value) ? JSON.stringify(value) : String(value)));
}

function portableValue(option: string, value: string): string {
  if (FILES.includes(option)) return portablePath(value);
  if (!WITH_FILES.includes(option)) return value;
  return value.replace(/^((?:[^=]*=)?@)(.*[\\/].*)$/, (_all, start, file) => start + portablePath(file));
}
