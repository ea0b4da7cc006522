import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { hasChromium, openPage } from '../harness/browser.js';
import { localTwitch, until } from './listening.js';
import { onAir, picks, started } from './on-air.js';
import { itemsSeen, namesFor, PHONE, STREAM } from './overlay.js';
import { clearchat, privmsg } from './twitch-server.js';

/** All the text on the page, the stage's included. */
const textOf = (page) =>
  page.evaluate(
    () => `${document.body.textContent} ${document.querySelector('.stage-scene')?.shadowRoot?.textContent}`,
  );

describe.skipIf(!hasChromium)('in Chromium', () => {
  test('the overlay follows Life Road from lobby to lobby, and shows hostile names as harmless text', async () => {
    const { server: twitch, source } = await localTwitch();
    const air = await onAir('life-road', { sources: [source] });
    const page = await openPage(air.url, STREAM);
    await until(() => twitch.joins > 0);
    const names = [
      '<img><b>hi</b>',
      '\u202eevil\u0007\u200f',
      'W'.repeat(500),
      '__proto__',
      '\u200b',
      `Z${'\u0336'.repeat(90)}`,
    ];
    twitch.send(...names.map((name, at) => privmsg(at, '!join', { 'display-name': name })));
    await page.getByText('6 joined, of at most 100').waitFor();
    const shown = ['<img><b>hi</b>', 'evil', `${'W'.repeat(24)}…`, '__proto__', 'Viewer', 'Z\u0336\u0336'];
    expect(await page.locator('.lobby li').allTextContents()).toEqual(shown);

    air.next();
    twitch.send(privmsg(0, 'college'));
    await page.getByText('1 of 6 answered').waitFor();
    expect(await page.locator('.commands kbd').allTextContents()).toEqual(['college', 'work']);
    expect(await page.locator('[data-state=answered] bdi').allTextContents()).toEqual(['<img><b>hi</b>']);
    expect(await page.getByRole('timer').textContent()).toMatch(/^Round 1: choose\d+$/);
    expect(await page.locator('img').count()).toBe(0);

    // As OBS does when a scene changes.
    await page.reload();
    await page.getByText('1 of 6 answered').waitFor();
    twitch.send(clearchat(1));
    await page.getByText('1 of 5 answered').waitFor();
    expect(await textOf(page)).not.toContain('evil');

    air.runTo('results');
    await page.locator('.statistics', { hasText: air.view().results.headline }).waitFor();
    expect(await textOf(page)).not.toMatch(/undefined|NaN|could not be drawn/);
    air.next();
    await page.getByText('Game 2').waitFor();
  });

  test.each([
    ['a stream', STREAM, 4],
    ['a stream', STREAM, 100],
    ['a phone', PHONE, 4],
    ['a phone', PHONE, 50],
  ])('on %s (%j), each of %i players sees their own offers in the window', async (_what, screen, count) => {
    const names = namesFor(count);
    const air = await started(names, { window: 15 }, 'life-road');
    for (const name of names) air.say(name, 'work');
    air.runTo('choosing');
    const page = await openPage(air.url, screen);
    await page.clock.install();
    await page.reload();
    await page.getByText('Round 2: choose').waitFor();
    const cards = await itemsSeen(page, '.choosers', air.view().totalMs - 3_000);
    for (const [seat, name] of names.entries()) {
      const offers = air.show.current.ballot.menuOf(seat).offers.map((offer) => `${offer.command} ${offer.name}`);
      expect(cards).toContainEqual(expect.stringMatching(`\n${name}\n.*\n${offers.join('\n')}$`));
    }
    expect((await itemsSeen(page, '.legend', 12_000)).join()).toMatch(/\w+: \$\d+k pay, \$\d+k tax/);
    // A stream is shrunk to the width of the phone that shows it.
    for (const part of ['.commands kbd', '.timer b']) {
      const size = await page
        .locator(part)
        .first()
        .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
      expect((size * PHONE.viewport.width) / screen.viewport.width).toBeGreaterThan(14);
    }
  });

  test('a !join leaves the round where it is, a pause holds the board, and an outage is shown', async () => {
    const frame = (at) => ({ scene: { tag: 'p', props: {}, children: [] }, caption: `Frame ${at}`, ms: 1000 });
    const air = await started(['Ana'], {}, { ...picks, draw: () => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(frame) });
    const page = await openPage(air.url, { ...STREAM, reducedMotion: 'no-preference' });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const caption = () => page.locator('.stage-caption').textContent();
    const shows = async (text) => until(async () => (await textOf(page)).includes(text));
    air.next();
    await shows('Round 1 plays');
    air.clock.advance(4_500);
    air.say('Ben', '!join');
    await shows('Ben');
    expect(await caption()).toBe('Frame 4');
    air.show.pause(true);
    await shows('Paused');
    for (let second = 0; second < 3; second++) await page.clock.runFor(1000);
    expect(await caption()).toBe('Frame 4');
    air.show.pause(false);
    await until(async () => (await page.clock.runFor(300)) ?? (await caption()) !== 'Frame 4');

    air.tell({ kind: 'status', state: 'retrying', detail: '' });
    air.next();
    await shows('The show cannot hear test chat. The game waits');
  });

  test("OBS's Custom CSS applies, and the overlay's file waits for a show that starts later", async () => {
    const air = await onAir(picks);
    await air.close();
    const page = await openPage('about:blank');
    // Chromium logs each try that finds no server.
    page.removeAllListeners('console');
    await page.goto(pathToFileURL(air.overlayFile).href);
    await onAir(picks, { folder: air.folder, port: Number(new URL(air.url).port) });
    await page.getByText('0 joined').waitFor();
    await page.addStyleTag({ content: '.lobby { display: none }' });
    expect(await page.locator('.lobby').isVisible()).toBe(false);
  });

  test('the overlay tallies votes', async () => {
    const air = await onAir('escalation');
    const page = await openPage(air.url, STREAM);
    air.next();
    for (const [person, cell] of Object.entries({ A: 'a1', B: 'b2', C: '!B2' })) air.say(person, cell);
    await page.getByText('3 voted').waitFor();
    expect(await page.locator('.vote').allTextContents()).toEqual(['b22', 'a11']);
    air.next();
    await page.locator('.played', { hasText: 'Chat plays b2' }).waitFor();
  });

  test('the chat page plays, and the host page runs the show', async () => {
    const air = await onAir(picks);
    const chat = await openPage(`${air.url}/chat`);
    await chat.getByLabel('Your name').fill('Ana');
    await chat.getByLabel('Message').fill('!join');
    await chat.keyboard.press('Enter');

    const host = await openPage(`${air.url}/host#wrong`);
    await host.getByText("needs the host's token").waitFor();
    await host.goto(`${air.url}/host#${air.token}`);
    await host.getByRole('row', { name: 'local connected' }).waitFor();
    expect(host.url()).toBe(`${air.url}/host`);
    await host.getByRole('row', { name: /Ana.*in the queue/ }).waitFor();
    await host.getByLabel('Window in seconds').fill('25');
    for (const name of ['Set', 'Pause', 'Resume']) await host.getByRole('button', { name }).click();
    await until(() => air.show.windowMs === 25_000 && !air.show.isPaused);
    expect(air.show.act).toBe('lobby');
    for (const name of ['Start', 'Pause']) await host.getByRole('button', { name }).click();
    await host.getByText('25 s, paused').waitFor();

    await chat.getByRole('button', { name: 'pick 3' }).click();
    await host.getByRole('cell', { name: 'answered' }).waitFor();
    for (const name of ['Skip', 'Remove Ana']) await host.getByRole('button', { name }).click();
    await host.getByText('Nobody yet').waitFor();
    expect(air.actions(1)).toEqual([3, 1]);
  });

  test('the chat page offers only your own moves, and says truly whether each message counted', async () => {
    const air = await onAir({ ...picks, actions: (_state, { seat }) => [1, 2, 3].slice(0, 3 - seat) });
    air.say('Guest', '!join');
    const chat = await openPage(`${air.url}/chat`);
    await chat.getByRole('button', { name: '!join' }).click();
    await chat.getByRole('button', { name: '!leave' }).waitFor();
    air.next();
    await chat.getByRole('button', { name: 'pick 2' }).click();
    expect(await chat.locator('.offers button').allInnerTexts()).toEqual(['pick 1', 'pick 2']);
    await chat.getByLabel('Message').fill('pick 3');
    await chat.keyboard.press('Enter');
    await chat.locator('.refused', { hasText: /Not counted.* Your move so far is pick 2/ }).waitFor();
  });

  test('a double click on Remove removes one person, and Undo gives the seat back', async () => {
    const air = await started(['Ana', 'Ben', 'Cy']);
    const host = await openPage(`${air.url}/host#${air.token}`);
    await host.getByRole('button', { name: 'Remove Ana' }).hover();
    for (const clickCount of [1, 2]) {
      await host.mouse.down({ clickCount });
      await host.mouse.up({ clickCount });
      await host.getByRole('heading', { name: 'Removed' }).waitFor();
    }
    await host.getByRole('button', { name: 'Let Ana back in' }).click();
    await host.getByRole('button', { name: 'Remove Ana' }).waitFor();
    expect(air.view().seats.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cy']);
  });

  test('a page finds the show again after a restart, but does not retry a wrong token', async () => {
    const air = await onAir(picks);
    const host = await openPage(`${air.url}/host#wrong`);
    await host.getByText("needs the host's token").waitFor();
    const retries: string[] = [];
    host.on('websocket', (socket) => retries.push(socket.url()));
    const overlay = await openPage(air.url);
    const notice = overlay.getByText('The show will be right back');
    await overlay.getByText('!join').first().waitFor();
    // Chromium logs each try that finds no server.
    overlay.removeAllListeners('console');

    await air.close();
    await notice.waitFor();
    await onAir(picks, { folder: air.folder, port: Number(new URL(air.url).port) });
    await notice.waitFor({ state: 'detached' });
    expect(retries).toEqual([]);
  });
});
