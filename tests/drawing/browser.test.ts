import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

import { describe, expect, test } from 'vitest';
import { renderReplay } from '../../src/drawing/render-replay.js';
import { h } from '../../src/drawing/scene.js';
import { hasChromium, openPage } from '../harness/browser.js';
import { scenarioOf } from '../harness/scenario.js';
import { record } from '../replays/recording.js';
import { watch } from './scenes.js';

describe.skipIf(!hasChromium)('in Chromium', async () => {
  const scenario = await scenarioOf('escalation');
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../fixtures/drawing/page.tsx', import.meta.url))],
    bundle: true,
    write: false,
    outdir: 'page',
    jsx: 'automatic',
    jsxImportSource: 'preact',
  });

  async function open(options) {
    const page = await openPage('about:blank', options);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.addScriptTag({ content: outputFiles[0].text });
    await page.addStyleTag({ content: outputFiles[1].text });
    const show = (what, value) => page.evaluate(([name, json]) => window[name](json), [what, JSON.stringify(value)]);
    return { page, show, heard: () => page.evaluate(() => window.heard) };
  }

  test('a board is played by Tab, arrows, Enter and mouse, and the focus stays on it', async () => {
    const { page, show, heard } = await open();
    const [opening, , later] = watch(scenario, 0);
    await show('showFrames', opening.frames);
    for (const key of ['Tab', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('button', { name: 'c3' }).click();
    expect(await heard()).toEqual([4, 8]);

    await show('showFrames', [{ scene: h('p', null, 'Waiting') }]);
    await show('showFrames', later.frames);
    expect(await page.locator('[data-action]:focus').count()).toBe(1);
  });

  test('frames play in turn, or go straight to the last under reduced motion', async () => {
    const { page, show, heard } = await open({ reducedMotion: 'no-preference' });
    const showing = () =>
      page
        .locator('b, [aria-live]')
        .allTextContents()
        .then((texts) => texts.sort());
    const frames = [
      { scene: h('b', null, 'one'), caption: 'First.', ms: 1000 },
      { scene: h('b', null, 'two'), caption: 'Second.' },
    ];
    await show('showFrames', frames);
    expect(await showing()).toEqual(['First.', 'one']);
    await page.clock.runFor(2000);
    expect([await showing(), await heard()]).toEqual([['Second.', 'two'], ['done']]);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    await show('showFrames', frames);
    expect(await showing()).toEqual(['First. Second.', 'two']);
  });

  test('markup stays text, what is not allowed is left out, and styles stay in the scene', async () => {
    const { page, show } = await open();
    const name = '<img src=x onerror=alert(1)>';
    const refused = [
      h('script', null, 'throw 1'),
      h('img', { src: 'x' }),
      h('style', null, 'b { background: url(x) }'),
    ];
    const scene = h('b', { onclick: 'throw 1' }, name, refused, h('style', null, 'b, body { color: rgb(1, 2, 3) }'));
    await show('showFrames', [{ scene }]);
    const styleOf = (selector) => page.locator(selector).evaluate((element) => ({ ...getComputedStyle(element) }));
    expect(await page.locator('b').evaluate((b) => [b.textContent, b.childElementCount, b.attributes.length])).toEqual([
      name,
      0,
      0,
    ]);
    expect(await styleOf('b')).toMatchObject({ color: 'rgb(1, 2, 3)', backgroundImage: 'none' });
    expect((await styleOf('body')).color).not.toBe('rgb(1, 2, 3)');
  });

  test('a rendered replay is stepped, scrubbed and played to its end', async () => {
    const { page, show, heard } = await open();
    const rendered = renderReplay(scenario.game, record(scenario));
    const last = rendered.rounds.length - 1;
    await show('showReplay', rendered);
    await page.getByRole('button', { name: 'Next round' }).click();
    for (const key of ['ArrowRight', 'End', 'Home']) await page.keyboard.press(key);
    await page.getByRole('slider').fill(String(last - 2));
    expect(await page.locator('[aria-current]').textContent()).toContain(rendered.rounds[last - 2].turns[0].action);

    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.clock.runFor(5000);
    expect(await heard()).toEqual([1, 2, last, 0, last - 2, last - 1, last]);
    expect(await page.locator('.replay-play').textContent()).toBe('Play');
  });
});
