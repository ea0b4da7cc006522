// The legal actions, and all that changes the state.
import type { Context, PlayContext } from 'playproof';
import { DICE, FACES, type Rules } from './rules.js';
import { allowedBoxes, countOf, fiveAlikePoints, isJoker, pointsIn } from './scoring.js';
import { type Action, isOver, type State } from './state.js';

type Ctx = PlayContext<Rules>;

export function setup(ctx: Ctx): State {
  const state: State = {
    turn: 1,
    dice: [],
    rerolls: ctx.rules.rerolls,
    boxes: Object.fromEntries(ctx.rules.boxes.map(({ id }) => [id, null])),
    upper_total: 0,
    upper_bonus: 0,
    extra_bonus: 0,
  };
  roll(state, [], ctx);
  return state;
}

export function actions(state: State, { rules }: Context<Rules>): Action[] {
  const keeps = state.rerolls > 0 ? waysToKeep(state.dice) : [];
  return [
    ...allowedBoxes(state, rules).map(({ id }): Action => ({ type: 'score', box: id })),
    ...keeps.map((dice): Action => ({ type: 'keep', dice })),
  ];
}

/** Each distinct set of faces once. Keeping all the dice is left out, since it would only waste a reroll. */
function waysToKeep(dice: number[]): number[][] {
  let ways: number[][] = [[]];
  for (const face of FACES) {
    const choices = Array.from({ length: countOf(dice, face) + 1 }, (_none, count) => new Array(count).fill(face));
    ways = ways.flatMap((kept) => choices.map((more: number[]) => [...kept, ...more]));
  }
  return ways.filter((kept) => kept.length < DICE);
}

export function apply(state: State, action: Action, ctx: Ctx): void {
  if (action.type === 'keep') {
    state.rerolls--;
    roll(state, action.dice, ctx);
  } else {
    score(state, action.box, ctx);
  }
  // With no reroll left and one box allowed, there is nothing to ask.
  const boxes = allowedBoxes(state, ctx.rules);
  if (state.rerolls === 0 && boxes.length === 1) apply(state, { type: 'score', box: boxes[0].id }, ctx);
}

function roll(state: State, kept: number[], { random, emit }: Ctx): void {
  // Each roll has its own stream, so the dice kept now do not change the luck of later rolls.
  const stream = random.stream(`roll:${state.turn}:${state.rerolls}`);
  const rolled = Array.from({ length: DICE - kept.length }, () => stream.roll(FACES.length));
  state.dice = [...kept, ...rolled].sort((a, b) => a - b);
  emit?.({ type: 'roll', kept, rolled });
}

function score(state: State, id: string, ctx: Ctx): void {
  const { rules, emit } = ctx;
  const [box] = rules.boxes.filter((each) => each.id === id);
  const points = pointsIn(box, state, rules);
  const earnsExtra = isJoker(state, rules) && fiveAlikePoints(state, rules) !== 0;
  state.boxes[id] = points;
  emit?.({ type: 'score', box: id, points });

  if (earnsExtra) {
    state.extra_bonus += rules.extra_bonus;
    emit?.({ type: 'extra_bonus', points: rules.extra_bonus });
  }
  if (box.section === 'upper') state.upper_total += points;
  if (state.upper_total >= rules.upper_target && state.upper_bonus < rules.upper_bonus) {
    state.upper_bonus = rules.upper_bonus;
    emit?.({ type: 'upper_bonus', points: rules.upper_bonus });
  }

  if (isOver(state)) return;
  state.turn++;
  state.rerolls = rules.rerolls;
  roll(state, [], ctx);
}
