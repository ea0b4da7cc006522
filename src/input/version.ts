import { readFileSync } from 'node:fs';
import { packagePath } from './package-files.js';

/** Playproof's own. Another version may play the same seed differently, so their games are never mixed. */
export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
