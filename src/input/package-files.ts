import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A path inside the Playproof package, whether this module runs from src/ or from dist/. */
export function packagePath(...parts: string[]): string {
  return join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);
}

/** The entry file of each shipped game, by name: `games/NAME/game.ts` or `games/classics/NAME.ts`. */
export function shippedGames(): Map<string, string> {
  const listFolder = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder).sort() : []);
  const whole = listFolder(packagePath('games')).map((name) => [name, packagePath('games', name, 'game.ts')] as const);
  const classics = listFolder(packagePath('games', 'classics'))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => [basename(file, '.ts'), packagePath('games', 'classics', file)] as const);
  return new Map([...whole.filter(([, path]) => existsSync(path)), ...classics]);
}

/** Playproof's own. Another version may play the same seed differently, so their games are never mixed. */
export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
