const WEIGHTS = ['finder', 'locator', 'reader'].map((network) => `${network}/weights.bin`);

/** Names the weights in a match's record: the start of the SHA-256 of the three files in a row. */
export async function modelVersion(files: (path: string) => Promise<ArrayBuffer>): Promise<string> {
  const weights = await new Blob(await Promise.all(WEIGHTS.map(files))).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', weights), 0, 6);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
