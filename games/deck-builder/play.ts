// All that changes the state.
import type { PlayContext } from 'playproof';
import { legalActions } from './actions.js';
import { type Card, cardsById, type Rules, topCard } from './rules.js';
import { type Action, type Prompt, type State, seatToAct, take } from './state.js';

type Ctx = PlayContext<Rules>;

export function setup(ctx: Ctx): State {
  const { cards, hand_size } = ctx.rules;
  const startingDeck = cards.flatMap(({ id, start }) => new Array<string>(start).fill(id));
  // Going first is an advantage, so it is decided by lot.
  const starter = ctx.random.stream('starter').int(ctx.players);
  const state: State = {
    turn: 1,
    starter,
    current: starter,
    step: 'play',
    actions: 1,
    buys: 1,
    coins: 0,
    prompts: [],
    supply: Object.fromEntries(cards.map(({ id, pile, pile_extra }) => [id, pile + pile_extra * (ctx.players - 2)])),
    players: Array.from({ length: ctx.players }, () => ({
      hand: [],
      deck: [],
      discards: [...startingDeck],
      played: [],
    })),
    ended: null,
  };
  for (const seat of state.players.keys()) draw(state, seat, hand_size, ctx);
  ctx.emit?.({ type: 'turn', seat: starter, turn: 1 });
  playForcedActions(state, ctx);
  return state;
}

export function apply(state: State, action: Action, ctx: Ctx): void {
  perform(state, action, ctx);
  playForcedActions(state, ctx);
}

/** Nobody is asked to choose where there is only one thing to do. */
function playForcedActions(state: State, ctx: Ctx): void {
  while (!state.ended) {
    const actions = legalActions(state, ctx);
    if (actions.length > 1) return;
    perform(state, actions[0], ctx);
  }
}

function perform(state: State, action: Action, ctx: Ctx): void {
  const seat = seatToAct(state);
  if ('card' in action) ctx.emit?.({ type: action.type, seat, card: action.card });
  if (state.prompts.length > 0) answer(state, action, ctx);
  else if (action.type === 'play') playCard(state, cardsById(ctx.rules)[action.card], ctx);
  else if (action.type === 'play_coins') playCoins(state, ctx);
  else if (action.type === 'buy') buy(state, cardsById(ctx.rules)[action.card]);
  else endTurn(state, ctx);
}

function playCard(state: State, card: Card, ctx: Ctx): void {
  const seat = state.current;
  const { hand, played } = state.players[seat];
  played.push(take(hand, card.id));
  state.actions += card.actions - 1;
  state.buys += card.buys;
  state.coins += card.coins;
  draw(state, seat, card.cards, ctx);

  if (card.trash > 0) state.prompts.push({ type: 'trash', seat, card: card.id, left: card.trash });
  if (card.gain_up_to !== null) state.prompts.push({ type: 'gain', seat, card: card.id, left: 1 });
  if (card.take_back_up_to !== null) state.prompts.push({ type: 'take_back', seat, card: card.id, left: 1 });
  if (card.curses === 0 && card.rivals_keep === null) return;
  for (let away = 1; away < ctx.players; away++) {
    state.prompts.push({ type: 'respond', seat: (seat + away) % ctx.players, card: card.id, left: 1 });
  }
}

function answer(state: State, action: Action, ctx: Ctx): void {
  const [prompt] = state.prompts;
  const { hand, discards, played } = state.players[prompt.seat];
  prompt.left--;
  if (prompt.left === 0 || action.type === 'decline') state.prompts.shift();

  if (action.type === 'trash') take(hand, action.card);
  if (action.type === 'gain') gain(state, prompt.seat, action.card);
  if (action.type === 'take_back') hand.push(take(played, action.card));
  if (action.type === 'discard' || action.type === 'block') discards.push(take(hand, action.card));
  if (action.type === 'block') draw(state, prompt.seat, 1, ctx);
  if (action.type === 'decline' && prompt.type === 'respond') sufferAttack(state, prompt, ctx);
}

function sufferAttack(state: State, { seat, card }: Prompt, { rules, emit }: Ctx): void {
  const { curses, rivals_keep } = cardsById(rules)[card];
  const curse = rules.cards.find(({ type }) => type === 'curse');
  for (let given = 0; curse && given < curses && state.supply[curse.id] > 0; given++) {
    gain(state, seat, curse.id);
    emit?.({ type: 'cursed', seat, card: curse.id });
  }
  const extra = rivals_keep === null ? 0 : state.players[seat].hand.length - rivals_keep;
  if (extra > 0) state.prompts.unshift({ type: 'discard', seat, card, left: extra });
}

function playCoins(state: State, { rules, emit }: Ctx): void {
  const { hand, played } = state.players[state.current];
  for (const card of hand.map((id) => cardsById(rules)[id])) {
    if (card.type !== 'coin') continue;
    played.push(take(hand, card.id));
    state.coins += card.coins;
  }
  state.step = 'buy';
  emit?.({ type: 'coins', seat: state.current, coins: state.coins });
}

function buy(state: State, card: Card): void {
  state.buys--;
  state.coins -= card.cost;
  gain(state, state.current, card.id);
}

function endTurn(state: State, ctx: Ctx): void {
  const { hand, played, discards } = state.players[state.current];
  discards.push(...played.splice(0), ...hand.splice(0));
  draw(state, state.current, ctx.rules.hand_size, ctx);
  state.ended = reasonToEnd(state, ctx);
  if (state.ended) return;

  state.current = (state.current + 1) % ctx.players;
  if (state.current === state.starter) state.turn++;
  state.step = 'play';
  state.actions = 1;
  state.buys = 1;
  state.coins = 0;
  ctx.emit?.({ type: 'turn', seat: state.current, turn: state.turn });
}

function reasonToEnd({ supply, turn, starter, current }: State, { rules, players }: Ctx): State['ended'] {
  if (supply[topCard(rules).id] === 0) return 'top_pile';
  if (Object.values(supply).filter((left) => left === 0).length >= rules.empty_piles) return 'empty_piles';
  return turn >= rules.last_turn && (current + 1) % players === starter ? 'last_turn' : null;
}

function gain(state: State, seat: number, id: string): void {
  state.supply[id]--;
  state.players[seat].discards.push(id);
}

function draw(state: State, seat: number, count: number, { random }: Ctx): void {
  const { hand, deck, discards } = state.players[seat];
  for (let drawn = 0; drawn < count; drawn++) {
    // Each seat shuffles with its own stream, so a change to one deck leaves the luck of the others as it was.
    if (deck.length === 0) deck.push(...random.stream(`deck:${seat}`).shuffle(discards.splice(0)));
    hand.push(...deck.splice(-1));
  }
}
