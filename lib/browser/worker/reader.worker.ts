import { expose, transfer } from 'comlink';
import type { Rules } from '../../games/house-rules';
import { gameOf, gameWith, seatCount } from '../../games/rules';
import type { Watcher } from '../../pipeline/watcher';
import { forCamera, Readers } from '../../session/readers';
import type { Point } from '../../vision/image/geometry';
import type { Picture } from '../../vision/image/picture';
import { CardReader } from '../../vision/read/card-reader';
import { readSpread } from '../../vision/read/spread';
import { startNetworks } from '../../vision/runtime/backend';
import type { TaughtDeck } from '../../vision/teach/hexal/taught-deck';
import { TaughtStandardDeck } from '../../vision/teach/taught-standard-deck';
import { sitePath } from '../page/site-path';

export interface WatchedTable {
  rules: Rules;
  /** Where the players put themselves, in shares of the picture. Empty if they did not. */
  seats: Point[];
}

let readers: Readers;
let table: Rules;
let watcher: Watcher;
/** The table's own, since it knows whether this camera's picture is mirrored. */
let standard: CardReader;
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
    readers = new Readers(started.networks, fetchModelFile);
    await api.setTable({ rules: gameWith().rules.defaults, seats: [] });
    return started.backend;
  },

  /** The picture's memory goes back with the answer. */
  async watch(picture: Picture, t: number) {
    const { width, height } = picture;
    const seats = newSeats.splice(0).map(({ x, y }) => ({ x: x * width, y: y * height }));
    if (seats.length === seatCount(table)) watcher.seat(seats);
    const observations = await watcher.watch(picture, t);
    return transfer({ observations, view: watcher.view(), picture }, [picture.data.buffer]);
  },

  /** Fetches the weights of the game's reader the first time. */
  async setTable({ rules, seats }: WatchedTable): Promise<void> {
    newSeats = seats;
    if (table && gameOf(rules) === gameOf(table) && seatCount(rules) === seatCount(table)) return;
    [table, watcher] = [rules, await readers.watcher(rules)];
    if (watcher.reader instanceof CardReader) standard = watcher.reader;
  },

  place: (stacks: Point[]) => watcher.place(stacks),
  restart: () => watcher.restart(),
  lookOf: (landingId: number) => watcher.uprights.of(landingId),
  readyToTeach: async () => void (await readers.teachable()),
  /** A deck is taught as this camera shows it, mirrored or not. */
  readSpread: async (picture: Picture, bought: boolean) =>
    readSpread(readers.networks, bought ? await readers.teachable() : standard, picture),

  /** A null deck stands for the printed one. The players may change decks while their table is watched. */
  async setHexalDeck(deck: TaughtDeck | null): Promise<void> {
    await readers.teach(deck?.lessons ?? []);
    const inPlay = gameOf(table).deck;
    if (inPlay.bought) watcher.reader = forCamera(await readers.of(inPlay));
  },

  setStandardDeck(saved: unknown): void {
    readers.standard.deck = saved === null ? null : TaughtStandardDeck.fromJSON(saved);
  },
};

export type ReaderApi = typeof api;

expose(api);
