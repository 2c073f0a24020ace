export * from './calls';
export * from './corrections';
export * from './fold';
export * from './known-game';
export type { Line } from './lines';
export * from './log';
export type { Result } from './result';
export * from './words';
