export * from './actions';
export * from './bot-round';
export * from './bots';
export * from './card-names';
export * from './cards';
export * from './house-rules';
export * from './legality';
export * from './round';
