// Work is counted in microseconds of a usual core, from counts alone, since no clock may decide what is played.

const A_DECISION = 4;
/** The game builds each value of a view, and the learner reads it. */
const A_VIEW_VALUE = 0.05;
const A_VIEW_FIELD = 0.5;
const A_FEATURE = 0.045;
const AN_ACTION = 0.6;
/** Learning from a decision, beside making it. */
const LEARNING_A_DECISION = 15;
const LEARNING_A_FEATURE = 0.1;

export function workOfView(values: number, fields: number): number {
  return values * A_VIEW_VALUE + fields * A_VIEW_FIELD;
}

export function workToDecide(viewWork: number, features: number, actions: number): number {
  return A_DECISION + viewWork + features * A_FEATURE + actions * AN_ACTION;
}

export function workToLearn(features: number): number {
  return LEARNING_A_DECISION + features * LEARNING_A_FEATURE;
}
