import type { Thinking } from '../engine/clock.js';
import type { Game } from '../engine/game.js';
import { packCheckpoint, unpackCheckpoint } from '../learner/checkpoint.js';
import { type Adaptation, adapt } from '../learner/training/adapt.js';
import { train } from '../learner/training/training.js';
import { parseRules, type RuleAttachments } from './attached-rules.js';
import { HEARTBEAT } from './worker-protocol.js';

/** All that is needed, beside the game's code, for one step of training. Equal orders give equal bytes anywhere. */
export interface TrainingOrder {
  /** Beside the rules, `from` may be the checkpoint of the step before, or the finished learner that is to be adapted. */
  attachments: RuleAttachments;
  players: number;
  thinking: Thinking;
  seed: number;
  copy: number;
  /** What the whole training is sized by. */
  work: number;
  /** Given to adapt a finished learner. */
  adaptation?: Adaptation;
}

export function trainStep(
  game: Game,
  order: TrainingOrder,
  heartbeat: Int32Array = new Int32Array(HEARTBEAT.length),
): Uint8Array {
  const { attachments, players, thinking, seed, copy, work, adaptation } = order;
  const task = { scenario: { game, rules: parseRules(attachments), players }, thinking, seed, copy, work };
  const from = attachments.from && unpackCheckpoint(attachments.from.bytes);
  const beat = (): void => void heartbeat[HEARTBEAT.beats]++;
  return packCheckpoint(from && adaptation ? adapt(task, from, adaptation, beat) : train(task, from, beat));
}
