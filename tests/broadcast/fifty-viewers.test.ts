import { expect, test } from 'vitest';
import { Stream } from '../../src/engine/random.js';
import { hasChromium, openPage } from '../harness/browser.js';
import { localTwitch, until } from './listening.js';
import { manualClock, onAir, savedReplay } from './on-air.js';
import { itemsSeen, namesFor, STREAM } from './overlay.js';

const DELAY_MS = 6_000;
const READING_MS = 7_000;
const WAYS_TO_TYPE = [
  (text) => text,
  (text) => `!${text}`,
  (text) => `@host ${text}`,
  (text) => `${text.toUpperCase()}!`,
  (text) => `\x01ACTION ${text} Kappa\x01`,
];

/** A card is a place, a name, a score and then a move to a line. */
function movesOn(card: string) {
  return card
    .split('\n')
    .slice(3)
    .flatMap((line) => {
      const [, stem, first, last] = /^(\w+) (\d) to (\d)/.exec(line) ?? [];
      if (stem) return Array.from({ length: last - first + 1 }, (_none, step) => `${stem} ${Number(first) + step}`);
      return /^[a-z]+(?: \d| car| home)?/.exec(line) ?? [];
    });
}

test.skipIf(!hasChromium)(
  'fifty viewers who know only the overlay and chat, seconds late, play a whole game',
  async () => {
    const clock = manualClock();
    const { server: twitch, source } = await localTwitch({ token: 'good-token', reply: true, clock });
    twitch.now = clock.now;
    const air = await onAir('life-road', { sources: [source], clock, window: 15, delay: DELAY_MS / 1000 });
    const page = await openPage(air.url, STREAM);
    await page.clock.install();
    await until(() => air.logged.join().includes('answering as my_bot'));
    const viewers = namesFor(50);
    const random = new Stream(1, 0);

    /** In steps, so that Twitch gets each post at about the time that it is sent. */
    async function wait(ms) {
      for (let left = ms; left > 0; left -= 1000) {
        clock.advance(Math.min(left, 1000));
        const ping = `PONG :${clock.now()}`;
        twitch.send(ping.replace('PONG', 'PING'));
        while (!twitch.received.includes(ping)) await new Promise(setImmediate);
      }
    }
    const waitForNextAct = () => wait(air.show.countdown.leftMs);

    for (const name of viewers) twitch.say(name, '!join');
    await page.getByText('50 joined').waitFor();
    await waitForNextAct();

    const meant = [];
    // Counted before the last round is played, since the first places may be posted as soon as the game ends.
    let earlierPosts = 0;
    while (air.show.act === 'choosing') {
      const { round } = air.view();
      const isCrowd = air.show.current.awaited.length > 4;
      await page.getByText(`Round ${round}: choose`).waitFor();
      const cards = await itemsSeen(page, isCrowd ? '.screen .choosers' : '.panel .choosers', READING_MS);
      const [, suffix] = /Add any number: .*( \d+)$/.exec(await page.locator('.hint').textContent());
      await wait(DELAY_MS + READING_MS);
      for (const [at, name] of viewers.entries()) {
        const moves = movesOn(cards.find((card) => card.split('\n')[1] === name) ?? '');
        expect(moves, `${name} in round ${round}`).toEqual(air.show.current.live.actionsOf(at));
        if (moves.length === 0) continue;
        const action = random.pick(moves);
        meant.push({ round, seat: at, action });
        const typed = WAYS_TO_TYPE[at % WAYS_TO_TYPE.length];
        if (!twitch.say(name, typed(action))) twitch.say(name, typed(action + suffix));
      }
      await until(() => air.view().commands === meant.length);
      earlierPosts = twitch.posts.length;
      await waitForNextAct();
      await waitForNextAct();
    }

    const order = (a, b) => a.round - b.round || a.seat - b.seat;
    const played = savedReplay(air.folder).turns.map(({ round, seat, action }) => ({ round, seat, action }));
    expect(played.sort(order)).toEqual(meant);

    await page.locator('.statistics').waitFor();
    const rows = await itemsSeen(page, '.screen .standings', air.view().totalMs);
    const scores = air.show.current.live.match.scores();
    await waitForNextAct();
    const posts = twitch.posts
      .slice(earlierPosts)
      .map(({ text }) => text)
      .join();
    for (const [seat, name] of viewers.entries()) {
      const place = 1 + scores.filter((score) => score > scores[seat]).length;
      expect(rows).toContainEqual(expect.stringMatching(`^${place}\n${name}\n`));
      expect(posts).toMatch(new RegExp(`@${name} ${place}\\w\\w of 50`));
    }
    expect([twitch.refusals, air.view().queued]).toEqual([[], 50]);
  },
);
