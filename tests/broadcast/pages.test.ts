import { describe, expect, test } from 'vitest';
import { runsOf } from '../../web/overlay/runs.js';
import { hasChromium, openPage } from '../harness/browser.js';
import { localTwitch, until } from './listening.js';
import { onAir, picks } from './on-air.js';
import { clearchat, privmsg } from './twitch-server.js';

const STREAM = { viewport: { width: 1920, height: 1080 } };

/** All the text on the page, the stage's included. */
const textOf = (page) =>
  page.evaluate(
    () => `${document.body.textContent} ${document.querySelector('.stage-scene')?.shadowRoot?.textContent}`,
  );

test('long runs of commands are written short', () => {
  const commands = ['spin', 'job 1', 'job 2', 'job 3', 'stock 1', 'stock 2', 'stock 3', 'stock 4', 'stock 6'];
  expect(runsOf(commands).map(({ text }) => text)).toEqual(['spin', 'job 1', 'job 2', 'job 3', 'stock 1–4', 'stock 6']);
});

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
    expect(await page.locator('.answered').allTextContents()).toEqual(['<img><b>hi</b>']);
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

  test("fifty players' long names, prompts and offers fit the screen", async () => {
    const nameOf = (seat) => `TheMidnightWanderer_${seat}`;
    const air = await onAir('life-road');
    for (let seat = 0; seat < 50; seat++) air.say(nameOf(seat), '!join');
    const page = await openPage(air.url, STREAM);
    const cutOff = (selector) =>
      page
        .locator(selector)
        .evaluateAll((boxes) =>
          boxes
            .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
            .map((box) => box.textContent),
        );
    await page.getByText('50 joined, of at most 100').waitFor();
    expect(await cutOff('.lobby ul')).toEqual([]);
    for (let round = 1; round <= 8; round++) {
      air.runTo('choosing');
      await page.getByText(`Round ${round}: choose`).waitFor();
      expect(await cutOff('.business, .askees bdi, .name, .open small')).toEqual([]);
      for (const seat of air.show.current.awaited) {
        air.say(nameOf(seat), air.show.current.ballot.commandsOf(seat)[seat % 2] ?? 'spin');
      }
    }
  });

  test('the overlay tallies votes', async () => {
    const air = await onAir('escalation');
    const page = await openPage(air.url, STREAM);
    air.next();
    for (const [person, cell] of Object.entries({ A: 'a1', B: 'b2', C: '!B2' })) air.say(person, cell);
    await page.getByText('3 voted').waitFor();
    expect(await page.locator('.vote').allTextContents()).toEqual(['b22', 'a11']);
    air.next();
    await page.locator('.notice', { hasText: 'Chat plays b2' }).waitFor();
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
    for (const name of ['Set', 'Start', 'Pause']) await host.getByRole('button', { name }).click();
    await host.getByText('25 s, paused').waitFor();

    await chat.getByRole('button', { name: 'pick 3' }).click();
    await host.getByRole('cell', { name: 'answered' }).waitFor();
    for (const name of ['Skip', 'Remove Ana']) await host.getByRole('button', { name }).click();
    await host.getByText('Nobody yet').waitFor();
    expect(air.actions(1)).toEqual([3, 1]);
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
