import { expose, transfer } from 'comlink';
import { TableWatcher } from '../pipeline/table-watcher';
import { startNetworks } from '../vision/backend';
import type { CardReader } from '../vision/card-reader';
import type { Point } from '../vision/geometry';
import { LearnedDeck } from '../vision/learned-deck';
import { MirrorProofReader } from '../vision/mirror-proof-reader';
import type { Networks } from '../vision/networks';
import type { Picture } from '../vision/picture';
import { readSpread } from '../vision/spread';
import { readStill } from '../vision/still';
import { sitePath } from './site-path';

let networks: Networks;
let reader: CardReader;
let watcher: TableWatcher;

async function fetchModelFile(path: string): Promise<ArrayBuffer> {
  const response = await fetch(location.origin + sitePath(`/models/${path}`));
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

const api = {
  async start(): Promise<string> {
    const started = await startNetworks({
      files: fetchModelFile,
      wasmFolder: location.origin + sitePath('/wasm/'),
      backends: ['wasm', 'webgl', 'cpu'],
    });
    networks = started.networks;
    reader = new MirrorProofReader(networks);
    watcher = new TableWatcher(networks, reader);
    return started.backend;
  },

  /** The picture's memory goes back with the answer. */
  async watch(picture: Picture, t: number) {
    const observations = await watcher.watch(picture, t);
    return transfer({ observations, view: watcher.view(), picture }, [picture.data.buffer]);
  },

  place: (stacks: Point[]) => watcher.place(stacks),
  restart: () => watcher.restart(),
  lookOf: (landingId: number) => watcher.lookOf(landingId),
  readStill: (picture: Picture) => readStill(reader, picture),
  readSpread: (picture: Picture) => readSpread(networks, reader, picture),

  setDeck(saved: unknown): void {
    reader.deck = saved === null ? null : LearnedDeck.fromJSON(saved);
  },
};

export type ReaderApi = typeof api;

expose(api);
