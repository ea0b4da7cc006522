import { framesOf, seatViewOf } from '../../src/drawing/frames.js';
import { Playback } from '../../src/replay/playback.js';
import { record } from '../replays/recording.js';

export function elementsOf(scene, found = []) {
  if (typeof scene === 'string') return found;
  found.push(scene);
  for (const child of scene.children) elementsOf(child, found);
  return found;
}

export function textOf(scene) {
  if (typeof scene === 'string') return scene;
  return scene.tag === 'style' ? '' : scene.children.map(textOf).filter(Boolean).join(' ');
}

export const withClass = (scene, name) =>
  elementsOf(scene).filter(({ props }) => props.class?.split(' ').includes(name));

export const controlsOf = (scene) => elementsOf(scene).filter(({ props }) => props.action !== undefined);

/** A whole game of random play as one seat sees it: the setup, and then each round. */
export function watch(scenario, seat, seed = 1) {
  const replay = record(scenario, seed);
  const playback = new Playback(scenario, replay).seek(1);
  const { match } = playback;
  const rounds = [];
  let events = replay.setup_events;
  do {
    const { view, scores, teams } = seatViewOf(match, seat);
    const actions = [...((!match.ending && match.choices.find((choice) => choice.seat === seat)?.actions) || [])];
    const sight = { view, scores, teams, before: rounds.at(-1)?.view, events, actions, seat, outcome: match.outcome };
    rounds.push({ ...sight, frames: framesOf(scenario, sight) });
    events = playback.nextTurns.flatMap((turn) => turn.events);
  } while (playback.step());
  return rounds;
}
