import type { Report } from '../../src/report/html/document.js';
import { balanceContents } from './balance.js';
import { compareContents } from './compare.js';
import type { Contents } from './page.js';
import { runContents } from './run/contents.js';
import { sweepContents } from './sweep/contents.js';
import { tuneContents } from './tune/contents.js';

export function contentsOf(report: Report): Contents {
  switch (report.kind) {
    case 'run':
      return runContents(report.result);
    case 'balance':
      return balanceContents(report.result);
    case 'sweep':
      return sweepContents(report.result);
    case 'compare':
      return compareContents(report.result);
    case 'tune':
      return tuneContents(report.result);
  }
}
