import { z } from 'playproof';
import { LARGEST_SIDE } from './board/cell.js';
import { LONGEST_LINE } from './board/worth.js';
import { COMPLICATION_IDS, type ComplicationId, excludedBy, MIXUP_IDS } from './ids.js';

function whole(fallback: number, min: number, max: number, text: string): z.ZodDefault<z.ZodInt> {
  return z.int().min(min).max(max).default(fallback).describe(text);
}

/** By the sweep in docs/games/our-games.md. They stay out of the default pool, and can still be chosen. */
const SHOWN_TO_HURT: readonly ComplicationId[] = ['infection', 'crossfire', 'decay', 'rotating'];

const complications = z.array(z.enum(COMPLICATION_IDS));

const shape = z.object({
  sequence: complications
    .superRefine(checkSequence)
    .default([])
    .describe('The complications that the first draws bring, in order.'),
  pool: complications
    .default(COMPLICATION_IDS.filter((id) => !SHOWN_TO_HURT.includes(id)))
    .describe('The complications that later draws pick from at random.'),
  start: z
    .enum(['stacked', 'natural'])
    .default('stacked')
    .describe('Whether play opens at the depth (stacked) or on the first board (natural).'),
  depth: whole(0, 0, 20, 'The depth at which a stacked start opens.'),
  clock: z.number().min(0).max(3600).default(15).describe('Seconds a turn; 0 for no clock.'),
  max_turns: whole(200, 1, 100_000, 'The turns after which a game is stopped.'),
  sides: z
    .array(z.int().min(3).max(LARGEST_SIDE))
    .min(1)
    .refine((sides) => sides.every((side, depth) => depth === 0 || side >= sides[depth - 1]), {
      message: 'The board cannot get smaller: make each side at least as long as the one before.',
    })
    .default([3, 4, 6, 9, 13, 18])
    .describe('The side of the board at each depth. The last holds from there on.'),
  in_a_row: z
    .array(z.int().min(2).max(LONGEST_LINE))
    .min(1)
    .default([3, 4, 5, 6, 7, 8])
    .describe('The length of a winning line at each depth. The last holds from there on.'),
  draw: z
    .object({
      keep_share: z.number().min(0).max(0.9).default(0.6).describe('The most of the new board that kept marks fill.'),
      tries: whole(20, 1, 1000, 'The scatterings tried before marks are removed to make the position safe.'),
    })
    .prefault({})
    .describe('What a draw does.'),
  mixups: z
    .object({
      pool: z
        .array(z.enum(MIXUP_IDS))
        .min(1)
        .default([...MIXUP_IDS])
        .describe('The mixups that a draw and Aftershock pick from.'),
      slip_chance: z.number().min(0).max(1).default(0.5).describe('The chance that a mark slips in an earthquake.'),
    })
    .prefault({})
    .describe('How marks are thrown about.'),
  bomb: z
    .object({ count: whole(1, 1, 8, 'The bombs on the board.') })
    .prefault({})
    .describe('The Bomb complication.'),
  chain_reaction: z
    .object({
      friends: whole(2, 0, 7, 'The friendly neighbours that a new mark needs.'),
      removes: whole(1, 1, 8, 'The enemy neighbours that it removes.'),
    })
    .prefault({})
    .describe('The Chain Reaction complication.'),
  decay: z
    .object({ turns: whole(6, 1, 200, 'The turns that a mark lasts after its own.') })
    .prefault({})
    .describe('The Decay complication.'),
  shrink: z
    .object({
      every: whole(3, 1, 100, 'The turns from one blocked cell to the next.'),
      min_playable: whole(3, 0, 100, 'Nothing is blocked with this many playable cells or fewer.'),
    })
    .prefault({})
    .describe('The Shrink complication.'),
  rotating: z
    .object({ every: whole(2, 1, 100, 'The turns from one quarter turn to the next.') })
    .prefault({})
    .describe('The Rotating complication.'),
  aftershock: z
    .object({ every: whole(4, 1, 100, 'The turns from one mixup to the next.') })
    .prefault({})
    .describe('The Aftershock complication.'),
  wildcard: z
    .object({ count: whole(1, 1, 8, 'The cells that turn wild.') })
    .prefault({})
    .describe('The Wildcard complication.'),
  steal: z
    .object({ uses: whole(1, 1, 100, 'The steals that each side has in a phase.') })
    .prefault({})
    .describe('The Steal complication.'),
  double_move: z
    .object({ every: whole(4, 1, 100, 'The turns of a side that earn it one more.') })
    .prefault({})
    .describe('The Double Move complication.'),
  time_pressure: z
    .object({ clock: z.number().min(0.1).max(3600).default(10).describe('Seconds a turn, unless there is no clock.') })
    .prefault({})
    .describe('The Time Pressure complication.'),
});

export type Rules = z.output<typeof shape>;

export const rulesSchema = shape.superRefine(checkLinesFit);

export function boardAt({ sides, in_a_row }: Rules, depth: number): { side: number; inARow: number } {
  return { side: sides[Math.min(depth, sides.length - 1)], inARow: in_a_row[Math.min(depth, in_a_row.length - 1)] };
}

function checkSequence(sequence: ComplicationId[], context: z.RefinementCtx): void {
  sequence.forEach((id, index) => {
    const earlier = sequence.slice(0, index);
    const rival = excludedBy(id).find((other) => earlier.includes(other));
    if (earlier.includes(id)) context.addIssue(`The sequence holds ${id} twice: remove one.`);
    else if (rival) context.addIssue(`${rival} and ${id} cannot be in force together: remove one.`);
  });
}

function checkLinesFit(rules: Rules, context: z.RefinementCtx): void {
  for (let depth = 0; depth < Math.max(rules.sides.length, rules.in_a_row.length); depth++) {
    const { side, inARow } = boardAt(rules, depth);
    if (inARow > side) {
      const message = `At depth ${depth}, ${inARow} in a row cannot fit on a side of ${side}: lower in_a_row or raise sides.`;
      context.addIssue({ code: 'custom', path: ['in_a_row'], message });
      return;
    }
  }
}
