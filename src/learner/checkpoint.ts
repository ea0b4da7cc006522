import { InputError } from '../engine/errors.js';
import type { GameTraits, Model } from './model.js';

/** Goes up whenever the same bytes would come to mean another player. */
const FORMAT = 1;

/** The first game of training that threw, with all that it takes to play it again. */
export interface TrainingCrash {
  game: number;
  seed: number;
  /** By seat, the index of each action that it chose. */
  choices: number[][];
}

/** How an agent that was made to take a kind of action did against the learner as it is. */
export interface ForcedTry {
  kind: string;
  /** In shares of a win; where scores decide, in four standard deviations of a score. */
  gain: number;
  helps: boolean;
}

/** How far training has come, and what it has found out. */
export interface TrainingLog {
  isFinished: boolean;
  /** Why the game cannot be learned. There is then no model. */
  refusal?: string;
  traits: GameTraits;
  steps: number;
  work: number;
  games: number;
  /** The course in hand, the work that it may take, and how many of its steps are done. */
  course: number;
  courseWork: number;
  courseDone: number;
  /** The courses in a row that showed no gain. */
  levelCourses: number;
  isImproving: boolean;
  /** Whether random play sometimes won and sometimes did not, so that wins alone can teach. */
  winsTeach: boolean;
  hasDroppedSignal: boolean;
  forced: ForcedTry[];
  /** The searching agent that it plays as, where that beat the policy alone. */
  search: string | null;
  crash?: TrainingCrash;
}

/** A learner as it is stored and sent: finished, or between two steps of its training. */
export interface Checkpoint {
  log: TrainingLog;
  /** The latest first. Until training is finished, the one from the end of the last course follows. */
  models: Model[];
}

interface Header {
  format: number;
  log: TrainingLog;
  models: (Omit<Model, 'weights'> & { lengths: number[] })[];
}

/** The length of the header, the header as JSON, and then each model's arrays, all little-endian. */
export function packCheckpoint({ log, models }: Checkpoint): Uint8Array {
  const arraysOf = ({ weights }: Model): (Int32Array | Float32Array)[] => [
    weights.viewKeys,
    weights.actionKeys,
    weights.floats,
  ];
  const described = models.map((model) => {
    const { weights: _weights, ...rest } = model;
    return { ...rest, lengths: arraysOf(model).map(({ byteLength }) => byteLength) };
  });
  const json = Buffer.from(JSON.stringify({ format: FORMAT, log, models: described } satisfies Header));
  const arrays = models
    .flatMap(arraysOf)
    .map((array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
  const packed = Buffer.concat([Buffer.alloc(4), json, ...arrays]);
  packed.writeUInt32LE(json.length);
  return packed;
}

export function logOf(bytes: Uint8Array): TrainingLog {
  return headerOf(bytes).header.log;
}

export function unpackCheckpoint(bytes: Uint8Array): Checkpoint {
  const { header, end } = headerOf(bytes);
  if (header.format !== FORMAT)
    throw new InputError(
      `These weights have format ${header.format}, and this Playproof plays ${FORMAT}. Run it again.`,
    );
  let at = end;
  const take = (length: number): ArrayBuffer => {
    at += length;
    return new Uint8Array(bytes.subarray(at - length, at)).buffer;
  };
  const models = header.models.map(({ lengths, ...rest }) => {
    const [viewKeys, actionKeys, floats] = lengths.map(take);
    return {
      ...rest,
      weights: {
        viewKeys: new Int32Array(viewKeys),
        actionKeys: new Int32Array(actionKeys),
        floats: new Float32Array(floats),
      },
    };
  });
  return { log: header.log, models };
}

function headerOf(bytes: Uint8Array): { header: Header; end: number } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const end = 4 + buffer.readUInt32LE(0);
  return { header: JSON.parse(buffer.toString('utf8', 4, end)), end };
}
