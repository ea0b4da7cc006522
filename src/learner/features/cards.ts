import { fold } from '../../engine/random.js';
import type { FeatureWriter } from '../network/feature-writer.js';
import { PART } from './value-reader.js';
import type { Card, Word } from './words.js';

const MOST_CARDS = 256;
const MOST_ABOVE = 3;
const MOST_COUNTED = 2;

/** A list of the view that holds cards, with the key under which each was read. */
interface Pile {
  key: number;
  /** Whether it is short and in no fixed order, as cards that were played one after another are. */
  isSequence: boolean;
  cards: Card[];
  keys: number[];
}

/** Features of cards with a suit and a rank, whose worth depends on the others that can be seen. */
export class CardFeatures {
  private piles: Pile[] = [];
  private count = 0;

  constructor(private readonly isSeen: (word: Word) => boolean) {}

  clear(): void {
    if (this.count > 0) this.piles = [];
    this.count = 0;
  }

  note(card: Card, key: number, pileKey: number, isSequence: boolean): void {
    if (this.count++ >= MOST_CARDS) return;
    let pile = this.piles.at(-1);
    if (pile?.key !== pileKey) {
      pile = { key: pileKey, isSequence, cards: [], keys: [] };
      this.piles.push(pile);
    }
    pile.cards.push(card);
    pile.keys.push(key);
  }

  /** Once the whole view has been read. */
  addForView(out: FeatureWriter): void {
    for (const { isSequence, cards, keys } of this.piles) {
      for (const [at, card] of cards.entries()) {
        const key = fold(keys[at], PART.rank);
        const above = this.unseenAbove(card);
        if (above < MOST_ABOVE) out.add(fold(fold(key, above), suitHash(card)), 1);
        if (!isSequence) continue;
        const isTop = !cards.some((other) => other.suit === card.suit && other.rank > card.rank);
        const follows = card.suit === cards[0].suit;
        if (isTop) out.add(fold(fold(key, PART.order), follows ? 0 : suitHash(card)), 1);
      }
    }
  }

  addForAction(card: Card, actionKey: number, out: FeatureWriter): void {
    const key = fold(actionKey, PART.rank);
    const unseen = this.unseenAbove(card);
    out.add(fold(key, unseen), 1);
    out.add(fold(fold(key, unseen), suitHash(card)), 1);
    for (const { key: pileKey, isSequence, cards } of this.piles) {
      let above = 0;
      let below = 0;
      for (const other of cards) {
        if (other.suit === card.suit && other.rank > card.rank) above++;
        if (other.suit === card.suit && other.rank < card.rank) below++;
      }
      const pile = fold(key, pileKey);
      if (isSequence) {
        out.add(fold(fold(pile, Math.min(above, 1)), card.suit === cards[0].suit ? 0 : suitHash(card)), 1);
      } else {
        out.add(fold(fold(pile, 0), Math.min(above, MOST_COUNTED)), 1);
        out.add(fold(fold(pile, 1), Math.min(below, MOST_COUNTED)), 1);
      }
    }
  }

  private unseenAbove(card: Card): number {
    let above = 0;
    for (const other of card.suit) {
      if (other === card || above === MOST_ABOVE) break;
      if (!this.isSeen(other.word)) above++;
    }
    return above;
  }
}

function suitHash({ suit }: Card): number {
  return suit[0].word.hash;
}
