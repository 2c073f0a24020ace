import { DECK, rankOf, type Card } from './cards';
import { HEXAL_DECK, isHexalCard, sharedAttributes, type HexalCard } from './hexal/cards';
import { hexalRules, type HexalRules } from './hexal/house-rules';
import { judgeMatch, type HexalVerdict } from './hexal/legality';
import { houseRules, type HouseRules } from './speed/house-rules';
import { judgePlay, type Verdict } from './speed/legality';

export const GAMES = ['speed', 'hexal'] as const;
export type GameId = (typeof GAMES)[number];
export const GAME_NAMES: Record<GameId, string> = { speed: 'Speed', hexal: 'Hexal Speed' };

export type AnyCard = Card | HexalCard;
/** The rules say which game is played, and so which deck a card is from. */
export type AnyRules = HouseRules | HexalRules;

export type CardOf<Rules> = Rules extends HexalRules ? HexalCard : Card;

export const isHexal = (rules: AnyRules): rules is HexalRules => 'players' in rules;

export const gameOf = (rules: AnyRules): GameId => (isHexal(rules) ? 'hexal' : 'speed');

export const seatCount = (rules: AnyRules): number => (isHexal(rules) ? rules.players : 2);

/** Throws when no game can be played by these rules. */
export const checkedRules = (rules: AnyRules): AnyRules =>
  isHexal(rules) ? hexalRules(rules) : houseRules(rules);

export const deckOf = (rules: AnyRules): readonly AnyCard[] => (isHexal(rules) ? HEXAL_DECK : DECK);

/** All that the rules look at: a rank, or the whole of a Hexal card. */
export const judgedPart = (card: AnyCard): string => (isHexalCard(card) ? card : rankOf(card));

/** Two Hexal cards that differ in one value at most, as a card and its misreading mostly do. */
export const areNearTwins = (a: AnyCard | null, b: AnyCard | null): boolean =>
  !!a && !!b && isHexalCard(a) && isHexalCard(b) && sharedAttributes(a, b).length > 1;

/** `gap` counts steps as in Speed's ring. Any two Hexal cards have a third that matches both. */
export function verdictOn(
  card: AnyCard,
  top: AnyCard,
  rules: AnyRules,
): Verdict | (HexalVerdict & { gap: number }) {
  if (!isHexal(rules)) return judgePlay(card as Card, top as Card, rules);
  const verdict = judgeMatch(card as HexalCard, top as HexalCard);
  return { ...verdict, gap: verdict.legal ? 1 : 2 };
}

/** False when either card is unknown. */
export const goesOn = (
  card: AnyCard | null | undefined,
  top: AnyCard | null | undefined,
  rules: AnyRules,
): boolean => !!card && !!top && verdictOn(card, top, rules).legal;
