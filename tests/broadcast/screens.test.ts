import { describe, expect, test } from 'vitest';
import { until } from './listening.js';
import { onAir, picks, savedReplay, watch } from './on-air.js';

describe('the overlay', () => {
  test('gets the whole state whenever it connects', async () => {
    const air = await onAir(picks);
    air.say('Ana', '!join');
    air.next();
    air.clock.advance(4_000);
    const page = watch(air.url);
    await until(() => page.view);
    expect(page.view).toMatchObject({ act: 'choosing', leftMs: 6_000 });
    expect(page.roundFrames).toEqual(air.show.current.roundFrames);
  });

  test('learns who has answered, but not what', async () => {
    const views = [];
    for (const command of ['pick 2', 'pick 3']) {
      const air = await onAir(picks);
      air.say('Ana', '!join');
      air.next();
      air.say('Ana', command);
      views.push(air.view());
    }
    expect(views[0].seats[0].hasAnswered).toBe(true);
    expect(views[0]).toEqual(views[1]);
  });

  test.each([
    ['seats', []],
    ['vote', ['card-0']],
  ])('in %s mode is sent no seed, token or id, and of the hands only %j', async (mode, known) => {
    const secretive = {
      ...picks,
      setup: (ctx) => ({ ...picks.setup(ctx), hands: ['card-0', 'card-1'], deck: 'card-2' }),
      view: ({ round, hands }, { seat }) => ({ round, hand: hands[seat] }),
      apply(state, action, ctx) {
        picks.apply(state, action, ctx);
        ctx.emit({ type: 'peek', seat: ctx.seat, at: 'pick 1, pick 2, card-3', visibleTo: [1] });
      },
      draw: (view, { events }) => ({ tag: 'p', props: {}, children: [JSON.stringify([view, events])] }),
    };
    const air = await onAir(secretive, { mode });
    const pages = [watch(air.url), watch(air.url, 'role=chat')];
    air.say('person-id', '!join', { name: 'Ana' });
    while (air.show.act !== 'results') {
      air.next();
      const { act, round } = air.view();
      await until(() => pages.every(({ view }) => view?.act === act && view.round === round));
    }
    const sent = pages.flatMap(({ received }) => received).join();
    expect([...new Set(sent.match(/card-\d/g))]).toEqual(known);
    for (const secret of [savedReplay(air.folder).seed, air.token, 'person-id']) expect(sent).not.toContain(secret);
  });

  test('that stops reading holds nobody up, is owed no backlog, and catches up', async () => {
    const rounds = 40;
    const heavy = { ...picks, draw: ({ round }) => ({ tag: 'p', props: {}, children: [`${round} `.repeat(200_000)] }) };
    const air = await onAir(heavy, { set: { rounds } });
    const [slow, quick] = [watch(air.url), watch(air.url)];
    await until(() => slow.view && quick.view);
    slow.socket.pause();
    for (let round = 1; round <= rounds; round++) {
      air.next();
      await until(() => quick.view.round === round);
    }
    slow.socket.resume();
    await until(() => slow.view.round === rounds);
    expect(slow.received.length).toBeLessThan(quick.received.length);
    expect(slow.roundFrames).toEqual(quick.roundFrames);
  });
});

describe('the host', () => {
  test.each(['role=host', 'role=host&token=', 'role=host&token=guess'])('is not %s', async (query) => {
    const air = await onAir(picks);
    const page = watch(air.url, query);
    page.socket.on('open', () => page.send({ do: 'start' }));
    await until(() => page.closedWith);
    expect([page.closedWith, page.received, air.show.act]).toEqual([1008, [], 'lobby']);
  });

  test('alone is obeyed, and nonsense from any page changes nothing', async () => {
    const air = await onAir(picks);
    const pages = ['role=overlay', 'role=chat', `role=host&token=${air.token}`].map((query) => watch(air.url, query));
    const [overlay, chat, host] = pages;
    await until(() => pages.every(({ view }) => view));
    for (const page of [overlay, chat]) page.send({ do: 'start' });
    const nonsense = ['{', 'null', '[]', '{"do":"window","seconds":0}', '{"do":"remove"}', '{"name":1,"text":"!join"}'];
    for (const { socket } of pages) for (const text of nonsense) socket.send(text);
    overlay.socket.send('x'.repeat(100_000));
    chat.send({ name: 'Ana', text: '!join' });
    host.send({ do: 'pause' });
    await until(() => host.view.isPaused && host.view.queued > 0 && overlay.closedWith);
    expect(host).toMatchObject({ view: { act: 'lobby', queue: ['Ana'] }, host: { windowSeconds: 10 } });
  });

  test('holds the clock with pause, and a removed player stays out', async () => {
    const air = await onAir(picks);
    const host = watch(air.url, `role=host&token=${air.token}`);
    air.say('Rude', '!join');
    air.clock.advance(21_000);
    await until(() => host.view?.act === 'choosing');
    host.send({ do: 'pause' });
    host.send({ do: 'remove', person: host.host.players[0].person });
    await until(() => host.host.players.length === 0);
    air.clock.advance(600_000);
    air.say('Rude', '!join');
    expect(air.view()).toMatchObject({ round: 1, leftMs: 9_000, queued: 0, seats: [{ name: 'Bot 1' }, {}] });
    host.send({ do: 'start' });
    await until(() => !host.view.isPaused);
    air.clock.advance(9_000);
    expect(air.show.act).toBe('playing');
  });
});
