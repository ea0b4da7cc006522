import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/input/load-game.js';
import { fileHashesOf } from '../../src/store/file-hashes.js';
import { scenarioOf } from '../harness/scenario.js';
import { gameWith, offer, play, playoutOf, saved, started } from './boardgame.js';

const sideFileOf = (path: string) => path.replace(/\.js$/, '.playproof.js');

function edit(path: string, from: string, to: string) {
  const text = readFileSync(sideFileOf(path), 'utf8');
  expect(text).toContain(from);
  writeFileSync(sideFileOf(path), text.replace(from, to));
}

function withSideFile(path: string, members: string) {
  writeFileSync(sideFileOf(path), `export const playproof = { ${members} };`);
  return path;
}

const PILE = `{
  setup: () => ({ left: 3 }), turn: { maxMoves: 1 },
  moves: { take({ G }, count) { if (count > G.left) return 'INVALID_MOVE'; G.left -= count; }, rest() {} },
  endIf: ({ G, ctx }) => G.left === 0 && { colour: ['red', 'blue'][ctx.currentPlayer] },
}`;

test('the file is written once, and when it is filled in the game plays from either file', async () => {
  const path = saved(`export const Pile = ${PILE};`);
  await expect(loadGame(path)).rejects.toThrow(/take\(count\).*Wrote the side file .*\.playproof\.js/s);
  edit(path, 'rest: [],', 'rest: false,');
  await expect(loadGame(path)).rejects.toThrow(/take\(count\).*The side file is /s);
  edit(path, 'take: [null]', 'take: [{ from: 1, to: 4 }]');
  edit(
    path,
    '// result: ({ G, ctx }) => ({ winner: ctx.gameover.winner })',
    "result: ({ ctx }) => ({ winner: ['red', 'blue'].indexOf(ctx.gameover.colour) })",
  );
  edit(path, '// minPlayers', 'minPlayers');
  for (const file of [path, sideFileOf(path)]) {
    const match = await started(file);
    expect([match.scenario.game.name, offer(match)]).toEqual(['Pile', '0: take 1, take 2, take 3']);
    expect(match.scenario.game.players).toEqual({ min: 2, max: 2, default: 2 });
    expect(play(match, 'take 1', 'take 2').outcome).toEqual({ winners: [1] });
  }
});

test('the store sees a change to the side file', async () => {
  const path = withSideFile(saved(`export default ${PILE};`), 'moves: { take: [[1]] }');
  const loaded = await loadGame(path);
  const before = await fileHashesOf([loaded], {});
  edit(path, '[1]', '[2]');
  expect(await fileHashesOf([loaded], {})).not.toEqual(before);
});

test('a result that cannot be read names the side file', async () => {
  const path = withSideFile(saved(`export default ${PILE};`, 'pile.js'), 'moves: { take: [[3]], rest: false }');
  const playout = playoutOf(await scenarioOf(path), ['random']);
  playout.play(1);
  expect(playout.error.message).toContain('In pile.playproof.js, write: export const playproof = { result:');
});

test('moves without arguments need no file, and endTurn is an action only where nothing else ends a turn', async () => {
  const members = 'ai: undefined, moves: { up({ G }) { G.n = 1; }, down: ({ G }) => { G.n = -1; } }';
  const path = gameWith(members);
  expect(offer(await started(path))).toBe('0: up, down, endTurn');
  expect(existsSync(sideFileOf(path))).toBe(false);
  expect(offer(await started(gameWith(`${members}, turn: { maxMoves: 1 }`)))).toBe('0: up, down');
});

test('where the client ends the turn, the written file asks after which moves', async () => {
  const path = gameWith('ai: undefined, moves: { aim({ G }) { G.aimed = true; }, put({ G }, at) { G.at = at; } }');
  await expect(loadGame(path)).rejects.toThrow('Nothing in the game ends a turn');
  edit(path, 'put: [null]', 'put: [[1, 2]]');
  await expect(loadGame(path)).rejects.toThrow('Nothing in the game ends a turn');
  edit(path, 'endTurnAfter: null', "endTurnAfter: ['put']");
  const match = await started(path);
  expect([offer(play(match, 'aim')), offer(play(match, 'put 1'))]).toEqual(['0: put 1, put 2', '1: put 1, put 2']);
});

test('ranges may depend on the position and on earlier arguments, and replace what enumerate lists', async () => {
  const path = gameWith(
    `setup: () => ({ pieces: [1, 5] }), turn: { maxMoves: 1 },
    moves: { go() {}, slide(context, from, to) {}, buy() {} }, phases: { later: { moves: { sell(context, item) {} } } },
    ai: { enumerate: () => [{ move: 'go' }, { move: 'slide', args: [0, 0] }, { move: 'buy' }] }`,
  );
  const moves = `slide: [({ G }) => G.pieces, (context, from) => [from - 1, from + 1]],
    buy: ({ playerID }) => playerID === '1' && [], sell: [({ G }) => G.shop.items], endTurn: []`;
  const match = await started(withSideFile(path, `moves: { ${moves} }`));
  expect(offer(match)).toBe('0: go, slide 1 0, slide 1 2, slide 5 4, slide 5 6, endTurn');
  expect(offer(play(match, 'go'))).toContain('buy');
});

test("the side file's enumerate is used, beside the additions of the game's own file", async () => {
  const path = saved(`export default ${PILE}; export const playproof = { maxTurns: 7 };`);
  const match = await started(withSideFile(path, "enumerate: (G) => [{ move: 'take', args: [G.left] }]"));
  expect([offer(match), match.scenario.game.maxTurns]).toEqual(['0: take 3', 7]);
});

test.each([
  ['over 100,000 combinations', '[{ from: 0, to: 1e9 }]'],
  ['A function in playproof.moves.take returned 3', '[() => 3]'],
  ['playproof.moves.take returned [1,2]', '() => [1, 2]'],
])('a wrong range stops the game: %s', async (message, ranges) => {
  const path = withSideFile(saved(`export default ${PILE};`), `moves: { take: ${ranges} }`);
  await expect(started(path)).rejects.toThrow(message);
});

test('the side file chooses among several games', async () => {
  const path = saved(`const game = () => ({ moves: { go() {} }, turn: { maxMoves: 1 } });
    export const A = game(), B = game();`);
  await expect(loadGame(path)).rejects.toThrow('several boardgame.io games (A, B)');
  edit(path, '// export { B }', 'export { B }');
  expect((await loadGame(path)).game.name).toBe('B');
});

test('the side file gives a factory the arguments that it needs', async () => {
  const path = saved(
    'export const create = (seats) => ({ maxPlayers: seats, moves: { go() {} }, turn: { maxMoves: 1 } });',
  );
  await expect(loadGame(path)).rejects.toThrow(
    'needs arguments. Call it in the side file: export default create(seats)',
  );
  edit(path, '// export default create(seats)', 'export default create(3)');
  expect((await loadGame(path)).game.players).toMatchObject({ max: 3 });
});
