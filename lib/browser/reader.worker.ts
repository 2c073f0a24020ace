import { expose, transfer } from 'comlink';
import { HEXAL_LAYOUTS } from '../games/hexal/layout';
import { SPEED_LAYOUTS } from '../games/speed/layout';
import { Watcher } from '../pipeline/watcher';
import { startNetworks } from '../vision/runtime/backend';
import { CardReader } from '../vision/read/card-reader';
import type { Point } from '../vision/image/geometry';
import { startPrintedDeckReader } from '../vision/read/hexal/printed-deck-reader';
import type { HexalReader } from '../vision/read/hexal/reader';
import {
  startTaughtDeckReader,
  type TaughtDeckReader,
} from '../vision/read/hexal/taught-deck-reader';
import type { TaughtDeck } from '../vision/teach/hexal/taught-deck';
import { TaughtStandardDeck } from '../vision/teach/taught-standard-deck';
import { MirrorTrial } from '../vision/read/mirror-trial';
import type { Networks } from '../vision/runtime/networks';
import type { Picture } from '../vision/image/picture';
import { readSpread } from '../vision/read/spread';
import { readStill } from '../vision/read/still';
import { sitePath } from './site-path';

export interface HexalTable {
  players: number;
  /** Where the players put themselves, in shares of the picture. Empty if they did not. */
  seats: Point[];
}

/** A table is watched in play. A spread is read for the lessons, and to teach a deck of any design. */
export type HexalUse = 'table' | 'spread';

let networks: Networks;
let reader: CardReader;
let watcher: Watcher;
let taughtReader: TaughtDeckReader;
let printedReader: HexalReader;
let deckReader: HexalReader;
let hexalPlayers: number | undefined;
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
    reader = new CardReader(networks);
    reader.mirror = new MirrorTrial();
    watcher = new Watcher(networks, reader, SPEED_LAYOUTS, 2);
    return started.backend;
  },

  /** The picture's memory goes back with the answer. */
  async watch(picture: Picture, t: number) {
    const { width, height } = picture;
    const seats = newSeats.splice(0).map(({ x, y }) => ({ x: x * width, y: y * height }));
    if (seats.length === hexalPlayers) watcher.seat(seats);
    const observations = await watcher.watch(picture, t);
    return transfer({ observations, view: watcher.view(), picture }, [picture.data.buffer]);
  },

  /** Null stands for Speed. Hexal Speed needs `readyHexal` first. */
  setGame(hexal: HexalTable | null): void {
    newSeats = hexal?.seats ?? [];
    if (hexal?.players === hexalPlayers) return;
    hexalPlayers = hexal?.players;
    watcher = hexal
      ? new Watcher(networks, deckReader, HEXAL_LAYOUTS, hexal.players)
      : new Watcher(networks, reader, SPEED_LAYOUTS, 2);
  },

  place: (stacks: Point[]) => watcher.place(stacks),
  restart: () => watcher.restart(),
  lookOf: (landingId: number) => watcher.uprights.of(landingId),
  readStill: (picture: Picture) => readStill(reader, picture),
  readSpread: (picture: Picture) => readSpread(networks, reader, picture),
  readHexalSpread(picture: Picture) {
    // A deck is taught as this camera shows it.
    taughtReader.mirror = null;
    return readSpread(networks, taughtReader, picture);
  },

  /** Fetches the weights that this use needs, the first time. A null deck stands for the printed one. */
  async readyHexal(deck: TaughtDeck | null, use: HexalUse): Promise<void> {
    if (deck || use === 'spread') {
      taughtReader ??= await startTaughtDeckReader(fetchModelFile, networks);
      await taughtReader.teach(deck?.lessons ?? []);
    }
    if (use === 'spread') return;
    deckReader = deck
      ? taughtReader
      : (printedReader ??= await startPrintedDeckReader(fetchModelFile, networks));
    deckReader.mirror = new MirrorTrial();
    // The players may change decks while their table is watched.
    if (hexalPlayers) watcher.reader = deckReader;
  },

  setDeck(saved: unknown): void {
    reader.deck = saved === null ? null : TaughtStandardDeck.fromJSON(saved);
  },
};

export type ReaderApi = typeof api;

expose(api);
