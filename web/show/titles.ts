import type { ShowView } from '../../src/live/broadcast/view.js';

export function actTitle({ act, round, mode }: ShowView): string {
  if (act === 'lobby') return 'Starting in';
  if (act === 'results') return 'Next game in';
  if (act === 'playing') return `Round ${round} plays`;
  return `Round ${round}: ${mode === 'vote' ? 'vote' : 'choose'}`;
}

export function titleOf({ game }: ShowView): string {
  return game.replace(/[-_]+/g, ' ');
}
