// The numbers of the game. The boxes are the rows of boxes.csv.
import { type Modifier, z } from 'playproof';

export const DICE = 5;
export const FACES = [1, 2, 3, 4, 5, 6];

const box = z.object({
  id: z.string(),
  section: z.enum(['upper', 'lower']),
  pattern: z.enum(['face', 'alike', 'run', 'full_house', 'any']).describe('What the dice must show.'),
  size: z.int().min(1).max(6).nullable().default(null).describe('The face, or how many dice are alike or in a run.'),
  points: z.int().min(0).nullable().default(null).describe('Blank to score the sum of the dice that count.'),
});
export type Box = z.output<typeof box>;

export const rules = z.object({
  rerolls: z.int().min(0).max(10).default(2),
  upper_target: z.int().min(0).default(63).describe('The points in the upper section that earn its bonus.'),
  upper_bonus: z.int().min(0).default(35),
  extra_bonus: z.int().min(0).default(100).describe('For five alike, when their box already holds points.'),
  boxes: z.array(box).min(1),
});
export type Rules = z.output<typeof rules>;

/** A planted fault, for a study to find. */
export const modifiers: Record<string, Modifier<Rules>> = {
  flat_boxes: {
    text: 'Every box scores 20 whatever the dice show, and there are no bonuses.',
    rules: (rules) => ({
      ...rules,
      upper_bonus: 0,
      extra_bonus: 0,
      boxes: rules.boxes.map((box) => ({ ...box, pattern: 'any', size: null, points: 20 })),
    }),
  },
};
