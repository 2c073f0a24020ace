import { transfer } from 'comlink';
import type { Deck } from '../../decks/deck';
import { gameOf } from '../../games/rules';
import type { TableView } from '../../pipeline/table-view';
import type { Observation } from '../../tracking/evidence';
import type { Point } from '../../vision/image/geometry';
import type { Picture } from '../../vision/image/picture';
import type { Reading } from '../../vision/read/card-reader';
import type { Frame, Source } from '../capture/feed';
import { FrameQueue } from '../capture/frame-queue';
import { Trouble } from '../capture/trouble';
import { Viewfinder } from '../capture/viewfinder';
import { deckInUse, taughtHexal } from '../storage/taught-hexal';
import { taughtStandard } from '../storage/taught-standard';
import { Signal, Store } from '../store';
import { ReaderThread } from './reader-thread';
import type { WatchedTable } from './reader.worker';

export interface ReaderState {
  /** The TF.js backend in use; null while the models load. */
  backend: string | null;
  trouble: Trouble | null;
}

/** What the table watcher made of one frame. The frame's pixels are reused after the call. */
export interface Sight {
  observations: Observation[];
  view: TableView;
  frame: Frame;
}

/** A camera or video joined to the card reader in its worker. */
export class Lookout {
  readonly viewfinder: Viewfinder;
  readonly reader = new Store<ReaderState>({ backend: null, trouble: null });
  /** The table is followed, frame by frame, for as long as `watching` is set. */
  readonly sights = new Signal<[Sight]>();
  watching = false;

  private readonly queue = new FrameQueue();
  private thread!: ReaderThread;
  private taught?: { thread: ReaderThread; lessons: unknown };
  private table: WatchedTable | null = null;
  private draining: Promise<void> | null = null;
  private readonly stopTeaching = taughtStandard.state.subscribe(() => this.sendDeck());

  /** `startAt` is the capture time of this moment, for a game that is being resumed. */
  constructor(source: Source, startAt = 0) {
    this.startReader();
    this.viewfinder = new Viewfinder(source, startAt, (frame) => this.take(frame));
  }

  /** Tries again whatever is in trouble. */
  retry(): void {
    if (this.reader.get().trouble) this.startReader();
    if (this.viewfinder.state.get().trouble) this.viewfinder.reopen();
  }

  close(): void {
    this.viewfinder.close();
    this.stopTeaching();
    this.watching = false;
    this.queue.clear();
    this.thread.stop();
  }

  /** Resolves when every frame taken so far has been judged. */
  async caughtUp(): Promise<void> {
    await this.draining;
  }

  /** Reads every separate card or pile of a deck. A reader in trouble says so itself, and reads nothing. */
  async readSpread({ bought }: Deck, picture: Picture, deckOf = deckInUse): Promise<Reading[]> {
    if (bought) {
      await this.sendHexalDeck(deckOf);
      await this.load((api) => api.readyToTeach());
    }
    return this.thread.ask((api) => api.readSpread(picture, !!bought)).catch(() => []);
  }

  setTable(table: WatchedTable): void {
    if (JSON.stringify(table) === JSON.stringify(this.table)) return;
    this.table = table;
    if (this.reader.get().backend) void this.sendTable();
  }

  /** The stacks that the game's layouts take by hand, in the frame's pixels. */
  place(stacks: Point[]): void {
    this.tell((api) => api.place(stacks));
  }

  /** Forgets the table and looks for a deal. */
  restart(): void {
    this.tell((api) => api.restart());
  }

  lookOf(landingId: number): Promise<Float32Array | null> {
    return this.thread.ask((api) => api.lookOf(landingId)).catch(() => null);
  }

  private tell(job: Parameters<ReaderThread['ask']>[0]): void {
    const { thread } = this;
    thread.ask(job).catch((error) => this.fail(thread, error));
  }

  /** As `tell`, for a job that may fetch weights. */
  private async load(job: Parameters<ReaderThread['ask']>[0]): Promise<void> {
    const { thread } = this;
    await thread.ask(job).catch((error) => this.fail(thread, Trouble.from(error, 'model')));
  }

  /** Has the worker study the deck in use, unless it has already. */
  private async sendHexalDeck(deckOf = deckInUse): Promise<void> {
    await taughtHexal.load();
    const [{ thread }, deck] = [this, deckOf(taughtHexal.state.get())];
    if (this.taught?.thread === thread && this.taught.lessons === deck?.lessons) return;
    this.taught = { thread, lessons: deck?.lessons };
    await this.load((api) => api.setHexalDeck(deck));
  }

  private async sendTable(): Promise<void> {
    // The table may change while the last one's weights are fetched.
    for (let sent = null; this.table && this.table !== sent;) {
      const table: WatchedTable = (sent = this.table);
      if (gameOf(table.rules).deck.bought) await this.sendHexalDeck();
      await this.load((api) => api.setTable(table));
    }
  }

  private sendDeck(): void {
    this.tell((api) => api.setStandardDeck(taughtStandard.state.get().deck));
  }

  private startReader(): void {
    const thread = (this.thread = new ReaderThread());
    this.reader.set({ backend: null, trouble: null });
    Promise.all([thread.ready, taughtStandard.load()]).then(
      async ([backend]) => {
        this.sendDeck();
        await this.sendTable();
        if (thread === this.thread && !this.reader.get().trouble) this.reader.update({ backend });
      },
      (error) => this.fail(thread, error),
    );
  }

  private fail(thread: ReaderThread, error: unknown): void {
    if (thread !== this.thread || this.reader.get().trouble) return;
    const kind = this.reader.get().backend ? 'reader' : 'model';
    thread.stop();
    this.queue.clear();
    this.reader.set({ backend: null, trouble: Trouble.from(error, kind) });
  }

  /** A camera doesn't wait for the promise; a video does, and so loses no frame. */
  private async take(frame: Frame): Promise<void> {
    if (this.viewfinder.isVideo) await this.reader.until(({ backend }) => backend !== null);
    if (!this.watching || !this.reader.get().backend) {
      return this.viewfinder.release(frame.picture);
    }
    for (const { picture } of this.queue.push(frame)) this.viewfinder.release(picture);
    await (this.draining ??= this.drain());
  }

  private async drain(): Promise<void> {
    const { thread } = this;
    try {
      for (let next = this.queue.take(); next; next = this.queue.take()) {
        const { t } = next;
        const sent = handOver(next.picture);
        const { picture, ...seen } = await thread.askBriefly((api) => api.watch(sent, t));
        this.sights.emit({ ...seen, frame: { picture, t } });
        this.viewfinder.release(picture);
      }
    } catch (error) {
      this.fail(thread, error);
    }
    this.draining = null;
  }
}

const handOver = (picture: Picture): Picture => transfer(picture, [picture.data.buffer]);
