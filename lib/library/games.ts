// speed-referee/games: the rules alone.
export { deckOf, GAMES, verdictOn } from '../games/any-game';
export type { AnyCard, AnyRules, GameId } from '../games/any-game';
export { cardName, parseCard } from '../games/card-names';
export type { Card } from '../games/cards';
export { hexalCardName, parseHexalCard } from '../games/hexal/card-names';
export type { HexalCard } from '../games/hexal/cards';
export type { HexalRules } from '../games/hexal/house-rules';
export { rulesFor } from '../games/rules';
export type { HouseRules } from '../games/speed/house-rules';
