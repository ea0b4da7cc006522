import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { FUN_CAVEAT } from '../../src/analysis/fun-model.js';
import { htmlReport } from '../../src/report/html/document.js';
import type { SweepScenario } from '../../src/studies/sweep/sweep-result.js';
import { hasChromium, openPage } from '../harness/browser.js';
import { folderWith, playproof, ROOT } from '../harness/command.js';

const GAMES = join(ROOT, 'tests/fixtures/html-report');
const MARKUP = '</script></title></noscript><!--<img/src/onerror=alert(1)>';

async function write(call: string, more = ['--threads', '1', '--no-store']) {
  const file = join(folderWith(), 'report.html');
  const { stdout, stderr } = await playproof([...call.split(' '), ...more, '--json', '--html', file], GAMES);
  expect(stderr).toContain(`The report is in ${file}`);
  return { file, stdout, bytes: readFileSync(file) };
}

async function open(call: string) {
  const { file, stdout } = await write(call);
  const page = await openPage(pathToFileURL(file).href, { viewport: { width: 375, height: 700 } });
  const text = await page.locator('#page').innerText();
  expect(text).toContain(FUN_CAVEAT);
  expect(text).toContain('Left out');
  expect(text).not.toMatch(/NaN|undefined|Infinity/);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  return { page, result: JSON.parse(stdout), text };
}

/** Opens a card's replay by keyboard, and returns what the dialog says at the game's end. */
async function watch(page: Page, card: Locator) {
  await card.locator('button', { hasText: 'Watch a game' }).press('Enter');
  const dialog = page.locator('dialog');
  await dialog.waitFor();
  await page.keyboard.press('End');
  const text = await dialog.innerText();
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  return text;
}

it('gives the same bytes on any threads and from the store, and leaves the result as it is', async () => {
  const call = 'sweep race.js --games 12 --agents random';
  const store = ['--store', join(folderWith(), 'runs.db')];
  const plain = await playproof([...call.split(' '), '--threads', '2', '--json', ...store], GAMES);
  const [played, stored] = [await write(call), await write('report 1', store)];
  expect(played.bytes.equals(stored.bytes)).toBe(true);
  expect(played.bytes.includes(`content="default-src 'none';`)).toBe(true);
  expect(played.stdout).toBe(plain.stdout);
});

it('refuses a path that it cannot write to before it plays', async () => {
  const { status, stdout, stderr } = await playproof(['run', 'race.js', '--no-store', '--html', folderWith()], GAMES);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain('--html: cannot write');
});

describe.skipIf(!hasChromium)('in a browser', () => {
  it("opens the games behind a sweep's findings and awards, and sorts and filters its scenarios", async () => {
    const { page, result, text } = await open('sweep race.js --games 40 --agents random');
    expect(await page.locator('main h2').first().innerText()).toBe('Findings');
    expect(text).toContain('playproof sweep race.js --games 40 --agents random');
    expect(text).toContain('--suite pairs');
    const overflows = await page
      .locator('.scroller:has(.heat-map)')
      .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
    expect(new Set(overflows), 'heat maps fit a phone').toEqual(new Set([0]));

    const stall = await watch(page, page.locator('.finding', { hasText: 'Some games never end' }));
    expect(stall).toContain('30 / 30');
    expect(stall).toContain(result.findings[0].replay);
    const award = await watch(page, page.locator('#awards article', { hasText: 'Most Fun' }));
    expect(award).toContain(result.awards.most_fun.replay);
    expect(award).toContain('a win for ');

    const table = page.locator('#scenarios');
    const labels = () =>
      table.locator('tbody th').evaluateAll((cells) => cells.map((cell) => cell.firstChild.textContent));
    const nameOf = ({ forced_sequence: stack }) => stack.join(' + ') || 'no modifier';
    const scenarios: SweepScenario[] = result.scenarios;
    for (const sign of [-1, 1]) {
      await table.locator('button', { hasText: 'Turns' }).press('Enter');
      const sorted = scenarios.toSorted((a, b) => sign * (a.metrics.turns.value - b.metrics.turns.value));
      await expect.poll(labels).toEqual(sorted.map(nameOf));
    }
    await table.getByLabel('Filter by modifier').fill('MUD');
    const muddy = scenarios.filter(({ forced_sequence }) => forced_sequence.includes('mud')).map(nameOf);
    await expect.poll(async () => (await labels()).sort()).toEqual(muddy.sort());
  });

  it("shows a run's seats and expectations", async () => {
    const { page, result } = await open('run race.js --games 200 --agents random --expect turns<20');
    const firstSeat = `${(result.metrics['win_rate.0'].value * 100).toFixed(1)}%`;
    expect(await page.locator('#seats li').first().innerText()).toContain(firstSeat);
    expect(await page.locator('#expectations li').innerText()).toMatch(/Met\s+turns<20/);
  });

  it("opens with the best player's lengths and actions, and keeps other agents' apart", async () => {
    const { page, result } = await open('run race.js --games 60 --agents random --agents greedy');
    expect(await page.locator('#length-and-endings').innerText()).toMatch(/With a one-move search.*of 60\b/s);
    expect(await page.locator('#actions h3:visible').allInnerTexts()).toEqual(['Played by a one-move search']);
    expect(result.games).toBe(120);
  });

  it("gives a comparison's differences with their verdicts, and none if it was stopped before side B", async () => {
    const { page, result } = await open('compare race.js --vs goal=16 --games 100 --agents random');
    const row = await page.locator('#what-changed li', { hasText: /^Turns/ }).innerText();
    expect(row).toContain(`+${result.metrics.turns.delta.value.toFixed(2)}`);
    expect(row.toLowerCase()).toContain(result.metrics.turns.verdict);

    const stopped = { ...result, partial: true, games: 0, metrics: {} };
    await page.setContent(htmlReport({ kind: 'compare', result: stopped, command: 'playproof compare' }, new Map()));
    expect(await page.locator('#page').innerText()).toMatch(/Partial report.*nothing to compare.*goes on to the rest/s);
  });

  it.each([
    ['sweep hostile.js --suite pairs --games 8 --agents random', '#pairs', 'mud'],
    ['run hostile.js --games 300 --agents random', '#what-winners-had', 'inside_lane'],
  ])('shows markup as text: %s', async (call, section, name) => {
    const { page } = await open(call);
    expect(await page.title()).toContain(`race${MARKUP}`);
    expect(await page.locator('h1').innerText()).toBe(`race${MARKUP}`);
    expect(await page.locator(section).innerText()).toContain(name + MARKUP);
    expect(await watch(page, page.locator('.finding').first())).toContain(`moved${MARKUP}`);
    expect(await page.locator('img').count()).toBe(0);
  });

  it('says that no choice could be tried, and does not say that all is well', async () => {
    const { file } = await write('balance race.js --games 4 --agents random');
    const text = await (await openPage(pathToFileURL(file).href)).locator('#page').innerText();
    expect(text).toMatch(/What to do.*No choice could be tried.*Left out.*raise --games/s);
    expect(text).not.toContain('No problem was found');
  });

  it('holds a single game', async () => {
    const { page } = await open('run race.js --games 1 --agents random');
    expect(await page.locator('#length-and-endings').innerText()).toContain('1 of 1');
  });

  it('shows the crash when every game throws', async () => {
    const { page } = await open('sweep race.js --set faulty=true --games 4 --agents random');
    const card = page.locator('.finding', { hasText: 'The game crashes' });
    expect(await card.innerText()).toContain('race.js:');
    expect(await watch(page, card)).toContain('The game threw an error');
  });
});
