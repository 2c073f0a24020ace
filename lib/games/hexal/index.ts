export * from './actions';
export * from './bots';
export * from '../../decks/hexal/card-names';
export * from '../../decks/hexal/cards';
export * from './house-rules';
export * from './legality';
export * from './round';
