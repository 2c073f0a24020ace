export * from './actions';
export * from './bots';
export * from './house-rules';
export * from './legality';
export * from './position';
export * from './stalls';
