import type * as z from 'zod/mini';
import type { Card, Deck, ValueNames } from '../decks/deck';
import type { CardCall } from '../log/calls';
import type { Scoresheet } from '../log/scoresheet';
import type { Course } from './course';
import type { Customs } from './customs';
import type { Engine, Position } from './engine';
import type { NamedRules, RuleOffer, Rules } from './house-rules';
import type { Layouts, Opening } from './layout';
import type { Odds, Tally } from './odds';
import type { Outcome } from './outcome';
import type { Rung } from './rung';
import type { Verdict } from './verdict';

/** What the referee and the screens call things in one game. */
export interface Words<R extends Rules = Rules> {
  /** What is played from one deal. */
  game: string;
  /** A card that is turned, not played, and the same after "Was that". */
  flip: string;
  aFlip: string;
  pile(pile: number): string;
  /** Said at the deal. */
  ready: string;
  /** Said before that at a match's first deal: a few words for each house rule that is on. */
  houseRules?(rules: R): string[];
  /** What the camera must see for a game to begin. It follows "shows no". */
  sought: string;
  /** A card that was laid, with no full stop. */
  laid(call: CardCall & { card: Card }, values?: ValueNames): string;
  /** Follows a card in doubt. */
  check(pile: number): string;
  /** A card that must go back is laid at a player's door only with this chance. */
  accusedSeat: number;
  /** The players say each card as they play it, so they may have the referee say it too. */
  playsAloud?: boolean;
}

/** All that is particular to one game. Nothing outside its folder asks which game it is. */
export interface Game<R extends Rules = Rules, P extends Position = Position> {
  id: string;
  name: string;
  deck: Deck;
  players: { fewest: number; most: number };
  /** `problem` says why no game can be played by rules that fit the schema. */
  rules: {
    schema: z.ZodMiniType<R> & { shape: Record<string, z.ZodMiniType> };
    defaults: R;
    problem(rules: R): string | null;
    /** Whether they use a rule that version 1 of the match file lacks. */
    areLater?(rules: R): boolean;
    /** With these, a family can save sets of its own too. */
    presets?: readonly NamedRules<R>[];
    /** What these games, oldest first, suggest to their players. */
    offers?(sheets: readonly Scoresheet[]): RuleOffer<R>[];
  };
  /** Its keys in the stored settings. */
  stored: { rules: string; chairs: string };

  piles: number;
  /** The cards that are dealt from, when that is not one of each in the deck. */
  cards?(rules: R): readonly Card[];
  customs?(rules: R): Customs;
  /** The cards of each seat, and those that can be turned onto each pile. */
  deal(rules: R, opening?: Opening): { cards: number[]; sideCards: number[] };
  handSize(rules: R): number;
  /** The rules with as much of this rung as they allow, in a game that can be evened out. */
  onRung?(rules: R, rung: Rung): R;

  judge(card: Card, top: Card, rules: R): Verdict;
  /** The rule behind each reason that `judge` gives. */
  reasons: Record<'legal' | 'illegal', Record<string, string>>;
  /** The reasons for a pile's first turned card, and for later ones. */
  flips: Record<'first' | 'later', 'opening' | 'side-pile' | 'target'>;
  /** What follows when nobody can play: something for the players to do, or the end. */
  afterStall(left: Pick<Tally, 'hands' | 'sides'>, rules: R): AfterStall;
  /** Whether the cards in the piles show that nobody can play. */
  provesStall?(tops: readonly (Card | null)[], seen: readonly Card[], rules: R): boolean;
  /** Whether the count of cards decides the last stall. */
  endsByCount?(rules: R): boolean;
  canBeDrawn: boolean;
  /** Present when an empty hand pauses play for a refill. */
  pauses?: {
    /** The most cards that a seat plays before one. */
    after: number;
    count(
      sheet: Scoresheet,
      rules: R,
    ): Pick<Scoresheet, 'cardsLeft' | 'hands' | 'stacks' | 'draws'>;
    /** A card of no known player that the next refill depends on. */
    uncredited(sheet: Scoresheet): CardCall | undefined;
  };

  layouts: Layouts;
  odds(rules: R): Odds;
  words: Words<R>;
  engine: Engine<R, P>;
  course: Course<R, P>;
  /** Whether a player can have the coach at a real table. */
  coaches: boolean;
}

export type AfterStall = 'flip' | 'reshuffle' | 'turn-over' | 'new-target' | Outcome;
