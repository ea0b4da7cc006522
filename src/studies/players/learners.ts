import { type LearnerSpec, learnersOf } from '../../agents/learner-names.js';
import type { TrainingLog } from '../../learner/checkpoint.js';
import type { Attachment } from '../../runner/attachment.js';
import type { Runner } from '../../runner/batch.js';
import type { LearnerStore } from '../../store/learner-store.js';
import type { Plan } from '../plan.js';
import type { Variant } from '../variant.js';
import { Training } from './training.js';

/** A learner for one set of rules. */
export interface Need {
  variant: Variant;
  spec: LearnerSpec;
}

/** How a study gets its training done. Without `train`, learners are only read from the store. */
export interface Trainer {
  store: LearnerStore | undefined;
  train: Runner['train'] | undefined;
  /** From 0 to 1. */
  onProgress(done: number): void;
}

export function needsOf(variant: Variant, agents: readonly string[]): Need[] {
  return learnersOf(variant.scenario.game, agents).map((spec) => ({ variant: variant.trainsAs ?? variant, spec }));
}

/** The learners that one side of a study has asked for. */
export class StudyLearners {
  private readonly trainings = new Map<string, Training>();

  constructor(private readonly plan: Plan) {}

  has(need: Need): boolean {
    return this.trainings.get(keyOf(need))?.isFinished ?? false;
  }

  /** Undefined if it has not been trained. */
  logOf(variant: Variant, agent: string): TrainingLog | undefined {
    const [need] = needsOf(variant, [agent]);
    return need && this.has(need) ? this.trainings.get(keyOf(need))?.log : undefined;
  }

  /** By name, for an order. They must have been trained. */
  attachmentsOf(variant: Variant, agents: readonly string[]): Record<string, Attachment> {
    const entries = needsOf(variant, agents).map((need) => [need.spec.name, this.trainings.get(keyOf(need))?.weights]);
    return Object.fromEntries(entries);
  }

  /** Trains them side by side, after any that they start from. */
  async train(needs: readonly Need[], trainer: Trainer): Promise<void> {
    const missing = [...new Map(needs.map((need) => [keyOf(need), need])).values()].filter((need) => !this.has(need));
    const bases = missing.flatMap(baseOf);
    if (bases.length > 0) await this.train(bases, trainer);
    const trainings = missing.flatMap((need) => (this.has(need) ? [] : (this.open(need, trainer.store) ?? [])));
    const { train } = trainer;
    if (!train) return;
    const unfinished = trainings.filter(({ isFinished }) => !isFinished);
    const tell = (): void =>
      trainer.onProgress(unfinished.reduce((sum, each) => sum + each.progress, 0) / unfinished.length);
    for (const training of trainings) training.keep();
    if (unfinished.length > 0) tell();
    await Promise.all(
      unfinished.map(async (training) => {
        while (!training.isFinished) {
          await training.step(train);
          tell();
        }
      }),
    );
  }

  private open(need: Need, store: LearnerStore | undefined): Training | undefined {
    const { variant, spec } = need;
    const [base] = baseOf(need);
    if (base && !this.has(base)) return undefined;
    const { seed, thinking, learner } = this.plan;
    const setting = {
      rules: variant.attachments,
      players: variant.scenario.players,
      thinking,
      seed,
      work: learner?.work ?? 0,
    };
    const from = base && this.trainings.get(keyOf(base))?.checkpoint;
    const training = new Training(variant.loaded, setting, spec, store, from);
    this.trainings.set(keyOf(need), training);
    return training;
  }
}

function baseOf({ variant, spec }: Need): Need[] {
  const { startsFrom } = variant;
  if (startsFrom && startsFrom.rulesHash !== variant.rulesHash) return [{ variant: startsFrom, spec }];
  return spec.denial ? [{ variant, spec: spec.denial.from }] : [];
}

function keyOf(need: Need): string {
  return [need.variant.rulesHash, need.spec.name, baseOf(need).map(keyOf)].join();
}
