import { z } from 'zod';
import { GameError, InputError } from '../../engine/errors.js';
import type { Rules, Scenario } from '../../engine/game.js';
import { conflictOf } from '../../input/rules/modifiers.js';
import { changeRules } from '../../input/rules/rule-options.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import { commandLine, scenarioWords } from '../../studies/command.js';
import type { RunOptions } from '../../studies/run/run.js';
import { Variant } from '../../studies/variant.js';
import { controlsOf, type RuleControl } from './rule-controls.js';

export const seatsSchema = z.array(z.object({ agent: z.string().max(200).nullable(), name: z.string().max(60) }));

export const setupSchema = z.object({
  with: z.array(z.string()),
  /** Whether the game opens at the depth of its modifiers, as a sweep's scenario does. */
  stacked: z.boolean(),
  /** As typed, by dotted key. */
  set: z.record(z.string(), z.string()),
  seats: seatsSchema,
});

/** What a person has picked for the next game. */
export type Setup = z.output<typeof setupSchema>;

/** A seat with no agent is a person's. With no name, it has the game's own. */
export type Seat = Setup['seats'][number];

export interface OfferedModifier {
  id: string;
  text: string;
  /** Why it cannot join those that are picked. */
  conflict: string | undefined;
}

/** What a setup comes to. */
export interface Preview {
  /** They hold the rules as they come out, without the settings that are at fault. */
  controls: RuleControl[];
  modifiers: OfferedModifier[];
  /** By the key of the setting; a fault that is no setting's has the empty key. */
  faults: Record<string, string>;
  /** Playtests the same rules from a terminal. */
  command: string;
}

/** A setup as `run` takes it, but for the rules files. */
export function optionsOf({ with: ids, stacked, set, seats }: Setup): RunOptions {
  return { ...(stacked && ids.length > 0 ? { stack: ids } : { with: ids }), set, players: seats.length };
}

export async function scenarioFor(base: Rulebook, setup: Setup): Promise<Scenario> {
  const options = optionsOf(setup);
  const stacking = options.stack ? { stack: setup.with, depth: setup.with.length } : undefined;
  return new Variant(await changeRules(base, options), options, stacking).scenario;
}

/** `base` is the game's rules after `rulesFiles`. */
export async function previewOf(base: Rulebook, rulesFiles: readonly string[], setup: Setup): Promise<Preview> {
  const options = { rules: rulesFiles, ...optionsOf(setup) };
  const stack = options.stack ? ['--stack', setup.with.join(',')] : [];
  const modifiers = Array.from(base.modifiers, ([id, { text }]) => {
    const conflicts = setup.with.map((picked) => picked !== id && conflictOf(base.modifiers, picked, id));
    return { id, text, conflict: conflicts.find(Boolean) || undefined };
  });
  const { rules, faults } = await settle(base, setup);
  return {
    controls: controlsOf(base.shape, rules),
    faults,
    modifiers,
    command: commandLine(['run', base.loaded.reference, ...scenarioWords(options), ...stack]),
  };
}

/** Leaves out one faulty setting after another, so that each can show its own message. */
async function settle(base: Rulebook, setup: Setup): Promise<{ rules: Rules; faults: Preview['faults'] }> {
  try {
    await scenarioFor(base, setup);
    // A stack goes on top of the settings, so what it does is no value to be edited.
    return { rules: (await changeRules(base, optionsOf(setup))).unrepeated, faults: {} };
  } catch (error) {
    if (!(error instanceof InputError || error instanceof GameError)) throw error;
    const keys = Object.keys(setup.set);
    const placeOf = (key: string): string => `--set ${key}: `;
    // A rule may be faulted for the value of another. The last one typed is then the likely cause.
    const key = keys.find((each) => error.message.startsWith(placeOf(each))) ?? keys.at(-1);
    if (key === undefined) return { rules: base.unrepeated, faults: { '': error.message } };
    const { [key]: _faulty, ...set } = setup.set;
    const rest = await settle(base, { ...setup, set });
    if (Object.values(rest.faults).includes(error.message)) return rest;
    return { rules: rest.rules, faults: { ...rest.faults, [key]: error.message.replace(placeOf(key), '') } };
  }
}
