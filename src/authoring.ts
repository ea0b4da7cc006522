// What a game's file may import from 'playproof'. All of it loads in a browser.
export { z } from 'zod';
export { scoreBand } from './analysis/band.js';
export { type Frame, h, type Scene } from './drawing/scene.js';
export type { Band, FunSettings } from './engine/fun-settings.js';
export type {
  ActionHelp,
  AgentContext,
  Context,
  DrawContext,
  Emit,
  Game,
  GameEvent,
  MetricsContext,
  Modifier,
  Outcome,
  PlayContext,
  ScriptContext,
  TextContext,
} from './engine/game.js';
export { defineGame } from './engine/game.js';
export { perRules } from './engine/per-rules.js';
export type { Random } from './engine/random.js';
