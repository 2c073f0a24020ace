import type { Match } from './match';

export type Bytes = Uint8Array<ArrayBuffer>;

/** The pile as the camera saw it when a call was made. */
export interface Still {
  /** The game's place in the match, from 0. */
  game: number;
  call: number;
  jpeg: Bytes;
}

/** What a decoder must be told, in the terms of WebCodecs. */
export interface VideoFormat {
  codec: string;
  codedWidth: number;
  codedHeight: number;
  description?: Bytes;
}

/** About a second of video. Its first frame is a key frame, so it plays by itself. */
export interface Piece {
  format: VideoFormat;
  /** Each frame's capture time, in whole milliseconds, rising. */
  times: number[];
  frames: Bytes[];
  /** All but the stacks was greyed out. Earlier releases also filmed what lay round them. */
  stacksOnly?: true;
}

/** A match with its evidence. */
export interface Recording {
  match: Match;
  stills: Still[];
  pieces: Piece[];
}

export const bare = (match: Match): Recording => ({ match, stills: [], pieces: [] });

const total = (parts: readonly Bytes[]): number =>
  parts.reduce((sum, part) => sum + part.length, 0);

export const stillBytes = (stills: readonly Still[]): number =>
  total(stills.map(({ jpeg }) => jpeg));

export const videoBytes = (pieces: readonly Piece[]): number =>
  total(pieces.flatMap(({ frames }) => frames));
