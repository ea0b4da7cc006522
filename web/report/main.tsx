import '../theme.css';
import './page.css';
import './cards.css';
import './charts/charts.css';
import { render } from 'preact';
import type { PageData } from '../../src/report/html/document.js';
import { contentsOf } from './contents.js';
import { Page } from './page.js';
import { Replays } from './replay.js';

const { report, replays }: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');

render(
  <Replays.Provider value={replays}>
    <Page report={report} contents={contentsOf(report)} />
  </Replays.Provider>,
  document.getElementById('page') as HTMLElement,
);
