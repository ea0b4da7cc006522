import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { deltaWriter } from '../../web/report/wording.js';
import { hasChromium, openPage } from '../harness/browser.js';
import { folderWith, playproof } from '../harness/command.js';

test.skipIf(!hasChromium)(
  'the page has a chart for each rule and goal, with the goal and the change marked',
  async () => {
    const folder = folderWith();
    const words =
      'tune pig --agents hold_at_20 --vary target=30..200 --vary sides=4,6,8 --games 1500 --threads 1'.split(' ');
    await playproof(
      [...words, '--goal', 'turns in 40..60', '--goal', 'win_rate.0 < 0.7', '--html', 'tune.html'],
      folder,
    );
    const page = await openPage(pathToFileURL(join(folder, 'tune.html')).href);
    const charts = page.getByRole('region', { name: 'What moves what' }).locator('figure');
    await charts.first().waitFor();
    expect(await charts.locator('figcaption').allTextContents()).toEqual(['target', 'sides', 'target', 'sides']);
    const turnsByTarget = charts.first();
    const heightOf = async (selector) =>
      Number(await turnsByTarget.locator(selector).getAttribute(selector === '.goal' ? 'y' : 'cy'));
    // A lower figure is further down the picture.
    expect(await heightOf('.before')).toBeLessThan(await heightOf('.goal'));
    expect(await heightOf('.after')).toBeGreaterThan(await heightOf('.goal'));
  },
);

test('a small fall is written with as many decimals as a small rise', () => {
  expect([0.004, -0.004].map((change) => deltaWriter('fun', change)(change).slice(1))).toEqual(['0.0040', '0.0040']);
});
