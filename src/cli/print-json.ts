import { printableJson } from '../report/terminal.js';

export function printJson(result: unknown): void {
  process.stdout.write(`${printableJson(result)}\n`);
}
