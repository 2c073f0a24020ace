import { expose, transfer } from 'comlink';
import type { AnyCard } from '../games/any-game';
import type { HexalPileReader } from '../pipeline/hexal-pile';
import { HexalWatcher } from '../pipeline/hexal-watcher';
import { TableWatcher } from '../pipeline/table-watcher';
import type { Observation } from '../tracking/observations';
import { startNetworks } from '../vision/backend';
import type { CardReader } from '../vision/card-reader';
import type { Point } from '../vision/geometry';
import { startOwnDeckReader } from '../vision/hexal/own-deck-reader';
import { startHexalReader, type HexalReader } from '../vision/hexal/reader';
import type { TaughtDeck } from '../vision/hexal/taught-deck';
import { LearnedDeck } from '../vision/learned-deck';
import { MirrorProofReader } from '../vision/mirror-proof-reader';
import type { Networks } from '../vision/networks';
import type { Picture } from '../vision/picture';
import { readSpread } from '../vision/spread';
import { readStill } from '../vision/still';
import { sitePath } from './site-path';

export interface HexalTable {
  players: number;
  /** Where the players put themselves, in shares of the picture. Empty if they did not. */
  seats: Point[];
}

let networks: Networks;
let reader: CardReader;
let watcher: TableWatcher | HexalWatcher;
let hexalReader: HexalReader;
let ownDeckReader: HexalReader;
let deckReader: HexalReader;
/** The players may change decks while their table is watched. */
const pileReader: HexalPileReader = {
  read: (...asked) => deckReader.read(...asked),
  identify: (evidence) => deckReader.identify(evidence),
};
/** In shares of the picture, until the next frame gives its size. */
let newSeats: Point[] = [];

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
    const { width, height } = picture;
    const seats = newSeats.splice(0).map(({ x, y }) => ({ x: x * width, y: y * height }));
    if (watcher instanceof HexalWatcher && seats.length === watcher.players) watcher.seat(seats);
    const observations: Observation<AnyCard>[] = await watcher.watch(picture, t);
    return transfer({ observations, view: watcher.view(), picture }, [picture.data.buffer]);
  },

  /** Null stands for Speed. Hexal Speed needs `readyHexal` first. */
  setGame(hexal: HexalTable | null): void {
    const players = watcher instanceof HexalWatcher ? watcher.players : undefined;
    newSeats = hexal?.seats ?? [];
    if (hexal?.players === players) return;
    watcher = hexal
      ? new HexalWatcher(networks, pileReader, hexal.players)
      : new TableWatcher(networks, reader);
  },

  place: (stacks: Point[]) => watcher.place(stacks),
  restart: () => watcher.restart(),
  lookOf: (landingId: number) => watcher.lookOf(landingId),
  readStill: (picture: Picture) => readStill(reader, picture),
  readSpread: (picture: Picture) => readSpread(networks, reader, picture),
  readHexalSpread: (picture: Picture) => readSpread(networks, hexalReader, picture),

  /** Fetches the Hexal readers' weights the first time. A null deck stands for our own. */
  async readyHexal(deck: TaughtDeck | null): Promise<void> {
    hexalReader ??= await startHexalReader(fetchModelFile, networks);
    ownDeckReader ??= await startOwnDeckReader(fetchModelFile, networks);
    deckReader = deck?.lessons.length ? hexalReader : ownDeckReader;
    await hexalReader.learn(deck?.lessons ?? []);
  },

  setDeck(saved: unknown): void {
    reader.deck = saved === null ? null : LearnedDeck.fromJSON(saved);
  },
};

export type ReaderApi = typeof api;

expose(api);
