// The sizes of the network, and where each part lies in its memory.

export const FLOAT = 4;
/** A feature in a list takes this many bytes: its row, and its value. */
export const FEATURE_BYTES = 8;

// Widths, in floats. The kernels need multiples of 32.
export const FIRST = 64;
export const SECOND = 64;
export const ACTION = 32;
const MOST_VALUES = 32;
/** A gate and a shift for the actions, and then the values. */
export const OUTPUT = 2 * ACTION + MOST_VALUES;
/** Unit 0 is always 1. Then come the first layer's units, and the second's. */
export const UNITS = 1 + FIRST + SECOND;

export const VIEW_ROWS = 8192;
export const ACTION_ROWS = 16_384;
/** The most actions whose sums are kept for `addScoreGradient`. */
export const MOST_TRAINED_ACTIONS = 256;

// Byte addresses. First come the vectors of one pass, and then the weights.
export const FIRST_SUM = 0;
export const SECOND_SUM = FIRST_SUM + FIRST * FLOAT;
export const OUTPUTS = SECOND_SUM + SECOND * FLOAT;
export const VALUES = OUTPUTS + 2 * ACTION * FLOAT;
export const OUTPUT_SLOPES = OUTPUTS + OUTPUT * FLOAT;
/** Placed so that the slope of unit 1 is aligned. */
export const UNIT_SLOPES = OUTPUT_SLOPES + OUTPUT * FLOAT + 15 * FLOAT;
export const ACTIVE_UNITS = UNIT_SLOPES + UNITS * FLOAT;
export const ACTION_SUMS = ACTIVE_UNITS + (UNITS + 7) * FEATURE_BYTES;
/** Lists of the mean input of each row since the last step, but for row 0. */
export const MEAN_UNITS = ACTION_SUMS + MOST_TRAINED_ACTIONS * ACTION * FLOAT;
export const MEAN_FEATURES = MEAN_UNITS + (UNITS + 7) * FEATURE_BYTES;
export const SECOND_TABLE = MEAN_FEATURES + VIEW_ROWS * FEATURE_BYTES;
export const OUTPUT_TABLE = SECOND_TABLE + (1 + FIRST) * SECOND * FLOAT;
export const VIEW_TABLE = OUTPUT_TABLE + UNITS * OUTPUT * FLOAT;
export const ACTION_TABLE = VIEW_TABLE + VIEW_ROWS * FIRST * FLOAT;
/** The gradient, its mean square and the running mean of the weights each lie this much further on. */
export const APART = ACTION_TABLE + ACTION_ROWS * ACTION * FLOAT - SECOND_TABLE + 1024;
/** From a weight to its running mean. */
export const TO_MEAN = 3 * APART;
export const LISTS = SECOND_TABLE + 4 * APART;
