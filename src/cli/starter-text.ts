import { resolve } from 'node:path';
import { page, table, wrapped } from '../report/terminal.js';
import { shellWord } from '../studies/command.js';
import type { Starter } from './starter.js';

export function starterText({ folder, wrote, kept, scripts }: Starter): string {
  const listed = (verb: string, files: string[]): string[] => (files.length > 0 ? wrapped(verb, files.join(', ')) : []);
  const hasScripts = wrote.includes('package.json');
  // Without --no, npx would fetch a package of this name if none is installed here.
  const command = (name: string, script: string): string => (hasScripts ? script : `npx --no ${scripts[name]}`);
  const steps = [
    ...(resolve(folder) === resolve() ? [] : [[`cd ${shellWord(folder)}`]]),
    ...(hasScripts ? [['npm install', '# links this Playproof, for the scripts and for your editor']] : []),
    [command('check', 'npm run check'), '# does the code keep the contract?'],
    [command('start', 'npm start'), '# is the game healthy?'],
    [command('sweep', 'npm run sweep'), '# which modifiers make it better?'],
  ];
  return page([
    [...listed('Wrote ', wrote), ...listed('Kept  ', kept)],
    table([['Next:'], ...steps.map(([step, why = '']) => [`  ${step}`, why])], 'll'),
    hasScripts ? [] : ['Your package.json is as it was. If Playproof is installed globally, leave out "npx --no".'],
  ]);
}
