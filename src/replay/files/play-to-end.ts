import type { Scenario } from '../../engine/game.js';
import { withinSeconds } from '../../input/time-limit.js';
import { Playback, type PlaybackOptions } from '../playback.js';
import type { Replay } from '../replay.js';

/** Plays a replay as far as it goes, and gives each round `timeout` seconds. */
export function playToEnd(
  scenario: Scenario,
  recorded: Replay,
  { timeout, ...options }: PlaybackOptions & { timeout?: number },
): Playback {
  const playback = withinSeconds(timeout, 'in setup', () => new Playback(scenario, recorded, options));
  while (withinSeconds(timeout, `at turn ${playback.match.turns + 1}`, () => playback.step()));
  return playback;
}
