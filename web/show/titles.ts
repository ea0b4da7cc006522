import type { ShowView } from '../../src/live/broadcast/view.js';

export function actTitle({ act, round, turn, mode }: ShowView): string {
  if (act === 'lobby') return 'Starting in';
  if (act === 'results') return 'Next game in';
  const count = turn === undefined ? `Round ${round}` : `Turn ${Math.max(1, turn)}`;
  if (act === 'playing') return `${count} plays`;
  return `${count}: ${mode === 'vote' ? 'vote' : 'choose'}`;
}

export function titleOf({ game }: ShowView): string {
  return game.replace(/[-_]+/g, ' ');
}
