import { readFileSync } from 'node:fs';
import type { RuleChanges } from '../../../lib/games/list';

/** Times are in seconds. docs/rendered-games.md describes the file. */
export interface TrueCall {
  type: string;
  t: number;
  pile?: number;
  card?: string;
  player?: number;
  /** When a stall ended. */
  until?: number;
  /** Of a play: it went down under the top card of a run, so it may never have shown. */
  beneath?: true;
}

export interface Truth {
  /** It has a time only when that is a slap's, and not the last card's. */
  result: { type: string; player?: number; t?: number };
  rules?: RuleChanges;
  seconds: number;
  /** These, and the extras, are missing from games that another renderer made. */
  cardsLeft?: number[];
  styles?: string[];
  setting?: { deck: string };
  calls: TrueCall[];
  extras?: TrueCall[];
}

export const truthOf = (video: string): Truth =>
  JSON.parse(readFileSync(video.replace(/\.mp4$/, '.truth.json'), 'utf8')) as Truth;

/** Only Hexal turns targets. */
export const gameOf = ({ calls }: Truth): 'speed' | 'hexal' =>
  calls.some(({ type }) => type === 'target') ? 'hexal' : 'speed';

export const playersOf = ({ cardsLeft }: Truth): number => cardsLeft?.length ?? 2;
