import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../input/package-files.js';
import type { BalanceResult } from '../../studies/balance/balance.js';
import type { CompareResult } from '../../studies/compare/compare.js';
import type { Evidence } from '../../studies/evidence.js';
import type { RunResult } from '../../studies/run/run.js';
import type { SweepResult } from '../../studies/sweep/sweep-result.js';
import type { TuneResult } from '../../studies/tune/tune-result.js';
import { type PackedReplay, packReplays } from './replays.js';

/** A result, and the command that made it. web/report/contents.ts has the sections of each kind. */
export type Report = { command: string } & (
  | { kind: 'run'; result: RunResult }
  | { kind: 'balance'; result: BalanceResult }
  | { kind: 'sweep'; result: SweepResult }
  | { kind: 'compare'; result: CompareResult }
  | { kind: 'tune'; result: TuneResult }
);

/** All that the page is given. Replays go by the command that plays their game. */
export interface PageData {
  report: Report;
  replays: Record<string, PackedReplay>;
}

/** One file that needs no other, and may fetch none. */
export function htmlReport(report: Report, evidence: Evidence): string {
  const [script, style] = ['js', 'css'].map((type) => readFileSync(packagePath('dist/web', `report.${type}`), 'utf8'));
  const data: PageData = { report, replays: packReplays(evidence) };
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const findings = report.result.findings.map(({ text }) => `<li>${escapeText(text)}</li>`);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(report.result.game)}: Playproof ${report.kind}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript><p>The charts and replays need JavaScript. Findings: ${findings.length}.</p><ul>${findings.join('')}</ul></noscript>
<div id="page"></div>
<script id="data" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
</body>
</html>
`;
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function escapeText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
