import type { LearnerSpec } from '../../agents/learner-names.js';
import type { Thinking } from '../../engine/clock.js';
import { InputError } from '../../engine/errors.js';
import type { LoadedGame } from '../../input/load-game.js';
import { logOf, type TrainingLog } from '../../learner/checkpoint.js';
import type { RuleAttachments } from '../../runner/attached-rules.js';
import { type Attachment, attach, hashOf } from '../../runner/attachment.js';
import type { TrainingOrder } from '../../runner/training-order.js';
import type { LearnerStore } from '../../store/learner-store.js';

const WORK_A_SECOND = 1e6;
/** A learner is fitted to slightly changed rules with this share of the work that it took to train. */
const ADAPTING_SHARE = 1 / 32;
/** And to doing without a kind of action, for which it needs a new plan. */
const DENIAL_SHARE = 1 / 10;

export type Train = (order: TrainingOrder) => Promise<Uint8Array> | Uint8Array;

/** What a learner is trained for, beside the game's code. */
export interface TrainingSetting {
  rules: RuleAttachments;
  players: number;
  thinking: Thinking;
  seed: number;
  /** For a learner whose name gives none. */
  work: number;
}

/** One learner's training, a step at a time. It goes on from wherever the store has it. */
export class Training {
  checkpoint: Attachment | undefined;
  log: TrainingLog | undefined;
  private readonly order: TrainingOrder;
  private readonly hash: string;

  /** With `base`, it is that finished learner, adapted to these rules and to any denial. */
  constructor(
    private readonly loaded: LoadedGame,
    { rules, players, thinking, seed, work: usualWork }: TrainingSetting,
    { copy, work: seconds, denial }: LearnerSpec,
    private readonly store: LearnerStore | undefined,
    base?: Attachment,
  ) {
    const { game, bundle } = loaded;
    const work = seconds === undefined ? usualWork : seconds * WORK_A_SECOND;
    const adaptation = base && { share: denial ? DENIAL_SHARE : ADAPTING_SHARE, denied: denial?.kind };
    this.order = {
      attachments: { ...rules, ...(base && { from: base }) },
      players,
      thinking,
      seed,
      copy,
      work,
      adaptation,
    };
    const clock = game.clock ? [thinking.base, thinking.per_doubling, thinking.sigma] : null;
    // Stores keep it, so no part is ever moved.
    const parts = [hashOf(bundle?.code ?? ''), rules.rules.hash, players, seed, copy, work, clock, base?.hash];
    this.hash = hashOf(JSON.stringify(denial ? [...parts, denial.kind] : parts));
    const stored = store?.get(this.hash);
    if (stored) this.adopt(stored);
  }

  get isFinished(): boolean {
    return this.log?.isFinished ?? false;
  }

  /** Once it is finished. */
  get weights(): Attachment {
    this.throwIfRefused();
    return this.checkpoint as Attachment;
  }

  throwIfRefused(): void {
    const refusal = this.log?.refusal;
    if (refusal) throw new InputError(`The learner cannot learn ${this.loaded.game.name}: ${refusal}.`);
  }

  /** From 0 to 1. Training may finish at any point. */
  get progress(): number {
    const { work = 0, courseWork = 0 } = this.log ?? {};
    const most = this.order.work + (courseWork > this.order.work ? courseWork : 0);
    return this.isFinished ? 1 : Math.min(0.99, work / most);
  }

  async step(train: Train): Promise<void> {
    const { attachments } = this.order;
    const from = this.checkpoint ?? attachments.from;
    this.adopt(attach(await train({ ...this.order, attachments: { ...attachments, ...(from && { from }) } })));
    this.keep();
  }

  /** Has the store hold the checkpoint for this run too, whichever run trained it. */
  keep(): void {
    if (this.checkpoint && this.log) this.store?.put(this.hash, this.log.steps, this.checkpoint);
  }

  private adopt(checkpoint: Attachment): void {
    this.checkpoint = checkpoint;
    this.log = logOf(checkpoint.bytes);
  }
}
