import * as z from 'zod/mini';
import { SavedJson } from '../storage/saved-json';
import { WAYS } from './wires';

const invitation = z.object({ pass: z.string(), way: z.enum(WAYS) });
export type Invitation = z.infer<typeof invitation>;

const saved = new SavedJson(
  () => window.localStorage,
  'speed-referee.screen',
  1,
  z.object({ version: z.literal(1), invitation: z.nullable(invitation) }),
);

/** What this screen was given when it was paired. It outlasts a reload. */
export const keptInvitation = (): Invitation | null => saved.read()?.invitation ?? null;

export const keepInvitation = (kept: Invitation | null): void =>
  saved.write({ version: 1, invitation: kept });
