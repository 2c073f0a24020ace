export * from './actions';
export * from './bot-game';
export * from './bots';
export * from './game';
export * from './house-rules';
export * from './legality';
export * from './outcome';
export * from './stalls';
