// speed-referee/games: the rules alone.
export type { Card } from '../decks/deck';
export { hexalCardName, parseHexalCard } from '../decks/hexal/card-names';
export { cardName, parseCard } from '../decks/standard/card-names';
export type { HexalRules } from '../games/hexal/house-rules';
export type { Rules } from '../games/house-rules';
export { deckOf, GAME_IDS as GAMES, rulesFor, verdictOn } from '../games/rules';
export type { HouseRules } from '../games/speed/house-rules';
