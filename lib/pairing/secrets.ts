export type Role = 'remote' | 'view';

/** No vowels, so no words, and nothing that looks like something else across a room. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ3479';
const CODE_LENGTH = 6;

const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const newSecret = (): string => hex(crypto.getRandomValues(new Uint8Array(16)));

export const newCode = (): string =>
  Array.from(
    crypto.getRandomValues(new Uint32Array(CODE_LENGTH)),
    (draw) => CODE_LETTERS[draw % CODE_LETTERS.length],
  ).join('');

/** A code or a ticket, however it was typed. */
export const tidyCode = (typed: string): string =>
  typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();

export const isTicket = (code: string): boolean => /^[\dA-F]{32}$/.test(code);

/** The camera's secret for one pairing. */
export const newKey = (role: Role): string => `${role}-${newSecret()}`;

/** Null when it is neither a key nor a pass. */
export const roleOf = (secret: string): Role | null =>
  (/^(remote|view)-[\da-f]{32}$/.exec(secret)?.[1] as Role | undefined) ?? null;

/**
 * The screen's secret, which names the room. It can't be turned back into the key, so no screen can
 * pose as the camera, and the relay has nothing to remember.
 */
export async function passFor(key: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(key));
  return `${roleOf(key)}-${hex(new Uint8Array(digest, 0, 16))}`;
}
