import type { ModelFiles } from './networks';

/** Names the weights in a match's record: the start of the SHA-256 of the files in use. */
export async function modelVersion(files: ModelFiles, networks: string[]): Promise<string> {
  const parts = networks.map((name) => files(`${name}/weights.bin`));
  const weights = await new Blob(await Promise.all(parts)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', weights), 0, 6);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
