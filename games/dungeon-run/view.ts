// The hero knows which cards are in the deck, but not their order. Coming foes and rewards are not yet in the state.
import type { AgentContext } from 'playproof';
import type { Rules } from './rules.js';
import { foeAttack, type State } from './state.js';

export interface View extends State {
  /** The foe's attack at the end of this round, before block. */
  incoming: number;
}

export function view(state: State): View {
  return { incoming: state.foe.health > 0 ? foeAttack(state) : 0, ...state, deck: state.deck.toSorted() };
}

export function imagine({ incoming: _incoming, ...state }: View, { random }: AgentContext<Rules>): State {
  return { ...state, deck: random.shuffle(state.deck) };
}
