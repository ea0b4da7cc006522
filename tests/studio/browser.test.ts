import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { hasChromium, openPage } from '../harness/browser.js';
import { connect, FIXTURES, startStudio } from './studio.js';

const HOSTILE = '<img src=x onerror=alert(1)>';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name }).click();
const see = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Waits until the person is to choose, or the game is over, at another step than `after`. */
async function nextStop(page: Page, after = '') {
  const table = page.locator(`:is([data-stage=choosing], [data-stage=over]):not([data-step="${after}"])`);
  return table.evaluate(({ dataset }) => ({ step: dataset.step, isOver: dataset.stage === 'over' }));
}

async function playToTheEnd(page: Page, move: () => Promise<unknown>) {
  for (let stop = await nextStop(page); !stop.isOver; stop = await nextStop(page, stop.step)) await move();
  await see(page, /^Game over: /);
}

async function playNamed(page: Page, action: string) {
  const { step } = await nextStop(page);
  await page.getByLabel('Action, by name').selectOption({ label: action });
  await press(page, 'Play it');
  await nextStop(page, step);
}

async function tabTo(page: Page, selector: string) {
  const isThere = page.locator(`${selector}:focus`);
  for (let presses = 0; presses < 20 && (await isThere.count()) === 0; presses++) await page.keyboard.press('Tab');
  expect(await isThere.count()).toBe(1);
}

describe.skipIf(!hasChromium)('in a browser', () => {
  test('Escalation is played to its end by keyboard alone, under its clock', async () => {
    const { url } = await startStudio('escalation --set clock=599.05');
    const page = await openPage(url);
    await see(page, 'Modifiers');
    await tabTo(page, '.hero button.primary');
    await page.keyboard.press('Enter');
    // It shows 600 until the server starts it.
    await see(page, /^5\d\d s$/);
    await playToTheEnd(page, async () => {
      await tabTo(page, '.named-actions button');
      await page.keyboard.press('Enter');
    });
  });

  test('Life Road is played to its end', async () => {
    const { url } = await startStudio('life-road --players 2 --set spinner=40');
    const page = await openPage(url);
    await press(page, 'Start playing');
    await playToTheEnd(page, () => page.locator('.named-actions button').press('Enter'));
  });

  test('a game with no drawing is set up, played, rated, taken over and seen beside the original', async () => {
    const { url, folder, read } = await startStudio('race.ts');
    const page = await openPage(url);
    await page.getByLabel('Name of Player 1').fill(HOSTILE);
    await page.getByLabel('Who plays Player 2').selectOption('walker');
    await page.getByRole('checkbox', { name: /^long/ }).check();
    await see(page, 'Cannot be stacked: long and short both set the rule "target".');
    await page.getByLabel('target', { exact: true }).fill('100');
    await page.locator('.rule-fault', { hasText: /Too big.*99/ }).waitFor();
    expect(await page.getByRole('button', { name: 'Start playing' }).isDisabled()).toBe(true);
    await page.getByLabel('target', { exact: true }).fill('4');
    await page.locator('summary', { hasText: 'track' }).click();
    await page.getByLabel('surface', { exact: true }).selectOption('sand');
    await press(page, 'Start playing');
    await see(page, `Your turn, ${HOSTILE}`);
    await playNamed(page, 'run');
    await page.reload();
    await see(page, `${HOSTILE}: run`);
    await playToTheEnd(page, () => press(page, 'run'));
    await see(page, `Game over: a win for ${HOSTILE}`);

    await page.getByRole('radio', { name: '7' }).check();
    await page.getByLabel('Remark').fill(HOSTILE);
    await press(page, 'Save rating');
    await see(page, 'The model’s fun score');
    await press(page, 'Add a rating');
    expect(await page.locator('.ratings form').evaluate((form) => [...new FormData(form).values()])).toEqual(['', '']);
    await page.getByRole('radio', { name: '2' }).check();
    await press(page, 'Save rating');
    await page.getByRole('button', { name: 'Edit' }).nth(1).click();
    await press(page, 'Remove rating');
    await page.getByText('A person').waitFor({ state: 'detached' });
    await press(page, 'Edit');
    await page.getByRole('radio', { name: '9' }).check();
    await press(page, 'Save rating');
    await page.locator('.score', { hasText: /^9$/ }).waitFor();
    const [file] = readdirSync(join(folder, '.playproof/replays'));
    expect(JSON.parse(read(`.playproof/replays/${file}`))).toMatchObject({
      rules: { target: 4, track: { surface: 'sand' } },
      ratings: [{ score: 9, remark: HOSTILE, by: HOSTILE }],
    });
    await follow(page, 'Replays');
    await see(page, /People 9.0, model \d.\d: \d.\d more fun than it says/);
    await see(page, `${HOSTILE} won`);
    await see(page, 'target: 6 → 4, track.surface: "grass" → "sand"');
    expect([await page.locator('q').textContent(), await page.locator('img').count()]).toEqual([HOSTILE, 0]);

    await page.locator('input[type=file]').setInputFiles(join(folder, '.playproof/replays', file));
    await page.getByRole('slider').fill('2');
    expect(await page.getByLabel('Who plays Player 2').inputValue()).toBe('walker');
    await press(page, 'Take over after round 2');
    await playToTheEnd(page, () => press(page, 'walk'));
    await follow(page, 'Beside the original');
    await see(page, 'They diverge in round 3: a choice differs');
    expect(await page.locator('.difference p').allTextContents()).toEqual([`A ${HOSTILE}: run`, `B ${HOSTILE}: walk`]);
    const rounds = page.locator('.pair [aria-current=step]');
    expect(await rounds.allTextContents()).toEqual([expect.stringMatching(/: run/), expect.stringMatching(/: walk/)]);
    await page.getByRole('button', { name: 'First round' }).last().click();
    await rounds.first().getByText('Setup').waitFor();
  });

  test('a save reloads the game, an error shows with its place, and the game is kept through both', async () => {
    const { url, save } = await startStudio('race.ts');
    const page = await openPage(url);
    await press(page, 'Start playing');
    await playNamed(page, 'walk');
    save('gaits.csv', 'id,steps\nwalk,1\nleap,far\n');
    await see(page, /gaits\.csv, (line|row) 3.*"far"/);
    save(
      'stride.ts',
      "export function stride(steps) {\n  if (steps > 4) throw new Error('Too far');\n  return steps;\n}",
    );
    save('gaits.csv', 'id,steps\nwalk,1\nleap,5\n');
    await press(page, 'leap');
    await see(page, /Too far\s+at stride \(stride\.ts:2:/);
    save('stride.ts', 'export const stride = (steps) => steps;');
    await playNamed(page, 'leap');
    await see(page, 'Game over: a win for Player 1');
  });

  test('people with secrets hand the screen over', async () => {
    const page = await openPage((await startStudio('vault.ts')).url);
    await page.getByLabel('Who plays Player 2').selectOption('A person');
    await press(page, 'Start playing');
    await press(page, 'I am Player 1');
    await press(page, 'secret0-left');
    await see(page, 'Player 1, hide your view');
    expect(await page.getByText('Pass the screen').count()).toBe(0);
    await press(page, 'Hide my view');
    await see(page, 'Pass the screen to Player 2');
    expect(await page.getByText(/secret/).count()).toBe(0);
    await press(page, 'I am Player 2');
    await see(page, /secret1-word/);
    expect(await page.getByText(/secret0/).count()).toBe(0);
  });

  test('a double click or a held key plays one turn, and no game in progress is dropped unasked', async () => {
    const page = await openPage((await startStudio('race.ts --with long')).url);
    await page.getByLabel('Who plays Player 2').selectOption('A person');
    await press(page, 'Start playing');
    // The second press comes only when the other person's turn is showing.
    await press(page, 'Play it');
    await see(page, 'Player 2 to play');
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await playNamed(page, 'run');
    await page.keyboard.down('Enter');
    await see(page, 'Player 2 to play');
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');

    await follow(page, 'Set up');
    const warned = page.waitForEvent('dialog').then((dialog) => dialog.dismiss().then(() => dialog.message()));
    await press(page, 'Start playing');
    expect(await warned).toMatch(/^A game is in progress/);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await playNamed(page, 'run');
    const turns = await page.locator('.log b').allTextContents();
    expect(turns.slice(1)).toEqual(['Player 1: walk', 'Player 2: run', 'Player 1: walk', 'Player 2: run']);
  });

  test('the heading and the log wait for the board, and the clock waits for a page that shows it', async () => {
    const { url } = await startStudio('slides.ts');
    const page = await openPage(url, { reducedMotion: 'no-preference' });
    const { state, until } = await connect(url);
    const clockIsHeld = (isHeld: boolean) => until(() => state.play?.clock?.isHeld === isHeld);
    const told = () => page.locator('.play-page h1, .play-page h1 + span, .log p').allTextContents();
    await press(page, 'Start playing');
    await press(page, 'next');
    await see(page, 'Turning');
    expect(await told()).toEqual(['Playing…', 'Turn 1']);
    await press(page, 'Skip');
    await see(page, 'Slide 2');
    expect(await told()).toEqual(['Your turn, Player 1', 'Turn 2', 'reached: slide 2']);

    const hide = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    for (const [leave, comeBack] of [
      [() => press(page, 'Pause'), () => press(page, 'Resume')],
      [() => follow(page, 'Replays'), () => page.goBack()],
      [() => hide(true), () => hide(false)],
      [() => page.close()],
    ]) {
      await clockIsHeld(false);
      await leave();
      await clockIsHeld(true);
      await comeBack?.();
    }
  });

  test('after a rule is renamed, its setting can be dropped and an old remark can be read', async () => {
    const rated = readFileSync(join(FIXTURES, 'rated.json'));
    const { url, read, save } = await startStudio('race.ts', { '.playproof/replays/old.json': rated });
    const page = await openPage(url);
    await page.getByLabel('target', { exact: true }).fill('4');
    save('race.ts', read('race.ts').replaceAll('target', 'goal'));
    await see(page, /^target=4: /);
    expect(await page.getByText('or reset it').count()).toBe(0);
    await press(page, 'Drop these settings');
    await press(page, 'Start playing');
    await follow(page, 'Replays');
    await follow(page, 'Player 1 won');
    await see(page, 'does not fit this version');
    await see(page, 'Over at once.');
  });

  test('the deck-builder is played by its cards, and fits a laptop and a phone', async () => {
    const page = await openPage((await startStudio('deck-builder')).url, { viewport: { width: 1280, height: 800 } });
    await page.getByLabel('Who plays Player 2').selectOption('random');
    await press(page, 'Start playing');
    const acre = page.getByRole('group', { name: 'supply' }).getByRole('button', { name: 'buy acre' });
    expect(await acre.textContent()).toContain('points 1');
    expect(await page.locator('.board').evaluate((board) => board.scrollHeight - board.clientHeight)).toBe(0);
    await page.setViewportSize({ width: 390, height: 844 });
    const { y, height } = await page.getByRole('button', { name: 'end turn' }).boundingBox();
    expect(y + height).toBeLessThan(844);
    await acre.click();
    await see(page, 'Player 1 buys acre.');
  });

  test('a playtest shows its progress, is cancelled, and gives findings and a report under the chosen rules', async () => {
    const { url, save } = await startStudio('race.ts');
    const page = await openPage(url);
    await page.getByRole('checkbox', { name: /^short/ }).check();
    await follow(page, 'Playtest');
    await page.getByLabel('Games a matchup').fill('50000000');
    await press(page, 'Run a playtest');
    await see(page, /of 50,000,000 games/);
    await press(page, 'Cancel');
    await see(page, 'Cancelled.');
    await page.getByLabel('Games a matchup').fill('100');
    await press(page, 'Run a playtest');
    await see(page, 'seat_advantage');
    expect(await page.locator('.tiles > div', { hasText: 'Turns' }).locator('b').textContent()).toBe('5.00');

    await follow(page, 'Set up');
    await page.getByLabel('clock', { exact: true }).fill('5');
    await follow(page, 'Playtest');
    await see(page, 'earlier rules: the setup has changed');
    expect(await page.locator('.tiles').isVisible()).toBe(false);
    save('gaits.csv', 'id,steps\nwalk,2\n');
    await page.getByText('earlier rules: the game’s files have changed').click();

    await page.goto(await page.getByRole('link', { name: 'Open the full report' }).evaluate(({ href }) => href));
    await see(page, /playproof run \S*race\.ts --with short --players 2 --games 100/);
    await page.getByRole('button', { name: /Watch/ }).first().click();
    await page.getByRole('slider').waitFor();
  });

  test('the Balance tab tries each choice, and has a report of its own', async () => {
    const page = await openPage((await startStudio('race.ts')).url);
    await follow(page, 'Balance');
    await page.getByLabel('Most games a test').fill('40');
    await press(page, 'Test the balance');
    await see(page, /choice, strongest first/);
    await page.goto(await page.getByRole('link', { name: 'Open the full report' }).evaluate(({ href }) => href));
    await see(page, 'Without each choice');
  });
});
