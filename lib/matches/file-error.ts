import { sizeWords } from './limits';

export type FileFault = 'empty' | 'truncated' | 'foreign' | 'newer' | 'damaged' | 'too-large';

/** Why a file or link can't be read. The message follows its name: "a.json is cut short". */
export class MatchFileError extends Error {
  override readonly name = 'MatchFileError';

  constructor(
    readonly fault: FileFault,
    message: string,
  ) {
    super(message);
  }

  /** The whole sentence. */
  about(subject: string): string {
    return `${subject} ${this.message}.`;
  }
}

export const damaged = (detail: string) => new MatchFileError('damaged', `is damaged: ${detail}`);

export const foreign = (detail: string) =>
  new MatchFileError('foreign', `is not a Speed Referee match: ${detail}`);

export const truncated = () =>
  new MatchFileError('truncated', 'is cut short: its end is missing, so get a whole copy');

export const tooLarge = (detail: string) =>
  new MatchFileError('too-large', `is too large: ${detail}`);

export function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes > limit) throw tooLarge(`${what} may be ${sizeWords(limit)} at most`);
}
