import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { Readers } from '../session/readers';
import { startNetworks, type Backend } from '../vision/runtime/backend';
import { startPrintedDeckReader } from '../vision/read/hexal/printed-deck-reader';
import type { HexalReader } from '../vision/read/hexal/reader';
import {
  startTaughtDeckReader,
  type TaughtDeckReader,
} from '../vision/read/hexal/taught-deck-reader';
import type { TaughtPicture } from '../vision/teach/hexal/taught-deck';
import type { ModelFiles, Networks } from '../vision/runtime/networks';
import { PACKAGE_ROOT } from './package-root';

export function modelFiles(folder = join(PACKAGE_ROOT, 'models')): ModelFiles {
  return async (path) => new Uint8Array(await readFile(join(folder, path))).buffer;
}

/** The shipped networks, or those in the folder that `SPEED_REFEREE_MODELS` names. */
const chosenFiles = (): ModelFiles => modelFiles(process.env.SPEED_REFEREE_MODELS || undefined);

export async function nodeNetworks(backends: Backend[] = ['wasm', 'cpu']): Promise<Networks> {
  const wasm = createRequire(import.meta.url).resolve('@tensorflow/tfjs-backend-wasm');
  const files = chosenFiles();
  return (await startNetworks({ files, wasmFolder: dirname(wasm) + sep, backends })).networks;
}

let readers: Promise<Readers> | undefined;

/** Loaded once for the process. */
export const nodeReaders = (): Promise<Readers> =>
  (readers ??= nodeNetworks().then((networks) => new Readers(networks, chosenFiles())));

export async function nodeHexalReader(
  networks: Networks,
  lessons: TaughtPicture[] = [],
): Promise<TaughtDeckReader> {
  const reader = await startTaughtDeckReader(chosenFiles(), networks);
  await reader.teach(lessons);
  return reader;
}

export const nodeDeckReader = (networks: Networks): Promise<HexalReader> =>
  startPrintedDeckReader(chosenFiles(), networks);
