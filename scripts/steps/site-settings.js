import { fail } from './run.js';

function parseBasePath(given) {
  const parts = given.split('/').filter(Boolean);
  if (!parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) {
    fail(`BASE_PATH is "${given}", but it must be a plain path such as /games/speed.`);
  }
  return parts.map((part) => `/${part}`).join('');
}

/** Where the site will be hosted: empty at the root, otherwise like `/games/speed`. */
export const BASE_PATH = parseBasePath(process.env.BASE_PATH ?? '');

/** The folder that the site is built into, from the project's root. */
export const SITE_FOLDER = process.env.SITE_FOLDER || 'out';
