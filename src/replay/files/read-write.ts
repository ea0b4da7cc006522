import { z } from 'zod';
import { InputError, messageOf } from '../../engine/errors.js';
import { ENDINGS } from '../../engine/match.js';
import { isFields, tryParseJson } from '../../engine/plain-data.js';
import { parseJson } from '../../input/files/json.js';
import { MOST_DEPTH } from '../../input/files/limits.js';
import { isSameFile, writeOutput } from '../../input/files/output-file.js';
import { quote } from '../../input/files/spelling.js';
import { readText, withPlainLines } from '../../input/files/text.js';
import { formatReplay, MOST_REPLAY_BYTES, REPLAY_FORMAT, type Replay } from '../replay.js';

/** Rules that are nested as deeply as a rules file allows must fit, inside the replay's own levels. */
const MOST_REPLAY_DEPTH = 2 * MOST_DEPTH;
const WHERE_FROM = 'Replays come from "playproof run GAME --save-replays DIR".';
const FIX = 'Use the file as it was saved.';

const seat = z.int().min(0);
const events = z.array(z.looseObject({ type: z.string() }));
const turn = z.object({
  round: z.int().min(1),
  seat,
  action: z.unknown().refine((action) => action !== undefined),
  events,
  timed_out: z.boolean().optional(),
});
const replayFields = z.looseObject({
  format: z.literal([1, REPLAY_FORMAT]),
  game: z.string(),
  version: z.union([z.string(), z.number(), z.null()], { error: 'expected a string, a number or null' }),
  seed: z.int(),
  new_seeds: z.array(z.object({ round: z.int().min(1), seed: z.int() })).optional(),
  players: z.int().min(1),
  agents: z.array(z.string()),
  rules: z.record(z.string(), z.unknown()),
  setup_events: events,
  turns: z.array(turn),
  ending: z.enum(ENDINGS).nullable(),
  outcome: z
    .object({
      winners: z.array(seat),
      reason: z.string().optional(),
      scores: z.array(z.number()).optional(),
      teams: z.array(z.string()).optional(),
    })
    .nullable(),
});

export async function readReplay(path: string): Promise<Replay> {
  return parseReplay(path, await readText(path, MOST_REPLAY_BYTES));
}

/** Checks all that can be checked without the game. Fields that this version does not know are kept. */
export function parseReplay(path: string, text: string): Replay {
  const value = parse(path, withPlainLines(text));
  if (!isFields(value)) throw notAReplay(path, 'it holds no JSON object');
  if (typeof value.format === 'number' && value.format > REPLAY_FORMAT && 'game' in value) {
    const formats = `it has format ${value.format}, and this Playproof reads up to format ${REPLAY_FORMAT}`;
    throw new InputError(`${path} is from a newer Playproof: ${formats}. Update Playproof.`);
  }
  if (!('setup_events' in value || Array.isArray(value.turns))) throw notAReplay(path, 'it has no list of turns');
  if (!('format' in value || 'seed' in value)) throw notAReplay(path, 'it has no format and no seed');
  if (isDeeperThan(MOST_REPLAY_DEPTH, value)) {
    throw new InputError(`${path} is nested past the limit of ${MOST_REPLAY_DEPTH} levels. ${FIX}`);
  }
  const { data, error } = replayFields.safeParse(value, { reportInput: true });
  if (error) {
    const [{ path: field, input, message }] = error.issues;
    const fault = input === undefined ? 'is missing' : `is wrong (${message.replace(/^Invalid \w+: /, '')})`;
    throw edited(path, `${quote(field.join('.'))} ${fault}`);
  }
  const turns = data.turns.map(({ timed_out, ...rest }) => ({ ...rest, ...(timed_out && { timed_out }) }));
  const unknown = [...turns.map((each) => each.seat), ...(data.outcome?.winners ?? [])].find((n) => n >= data.players);
  if (unknown !== undefined) throw edited(path, `it names seat ${unknown}, but has seats 0 to ${data.players - 1}`);
  return { ...data, turns };
}

/** Replaces an earlier replay, but neither `source` nor any other kind of file. */
export function saveReplay(path: string, replay: Replay, source: string): Promise<void> {
  const whyKeep = async (): Promise<string | false> =>
    isSameFile(path, source)
      ? 'is the replay being read'
      : !(await readReplay(path).catch(() => false)) && 'is not a replay';
  return writeOutput({ option: '--save', path, whyKeep }, formatReplay(replay));
}

function parse(path: string, text: string): unknown {
  if (!/^\s*[{/]/.test(text)) throw notAReplay(path, 'it holds no JSON object');
  return tryParseJson(text) ?? parseWithPlaces(path, text);
}

/** Far slower than `JSON.parse`, but it allows comments, and says where a fault lies. */
function parseWithPlaces(path: string, text: string): unknown {
  let faultAt = 0;
  try {
    return parseJson(text, (offset) => {
      faultAt = offset;
      return `line ${text.slice(0, offset).split('\n').length}`;
    }).value;
  } catch (error) {
    if (!/^\s*\{\s*("[a-z_]*"?[\s:]*)?$|"(format|setup_events|turns|agents)"/.test(text)) {
      throw notAReplay(path, 'it is not valid JSON');
    }
    if (!endsTooSoon(text, faultAt)) throw new InputError(`${path} was edited or damaged: ${messageOf(error)}`);
    throw new InputError(`${path} is cut short: it stops in the middle of the game's data. Copy or save it again.`);
  }
}

/** Whether the first fault is the end of the text, or the half-written value just before it. */
function endsTooSoon(text: string, faultAt: number): boolean {
  const rest = text.slice(faultAt).trim();
  return rest === '' || !(rest.includes('\n') || rest.endsWith('}') || text.slice(0, faultAt).trimEnd().endsWith('}'));
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(levels - 1, item));
}

function notAReplay(path: string, why: string): InputError {
  return new InputError(`${path} is not a replay: ${why}. ${WHERE_FROM}`);
}

function edited(path: string, fault: string): InputError {
  return new InputError(`${path} was edited or damaged: ${fault}. ${FIX}`);
}
