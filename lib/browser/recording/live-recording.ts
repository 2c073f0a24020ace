import { gameOf } from '../../games/rules';
import type { Call } from '../../log/calls';
import { newMatch, worthKeeping, type Match } from '../../matches/match';
import type { Written } from '../../session/session';
import { modelVersion } from '../../vision/runtime/model-version';
import { shownPicture, shownSpots } from '../capture/shown-picture';
import { snapshot } from '../capture/snapshot';
import { sitePath } from '../page/site-path';
import type { LiveMatch } from '../session/live-match';
import type { Interrupted } from '../session/resuming';
import { holdTable } from '../storage/match-lock';
import { matchStore } from '../storage/match-store';
import { settings } from '../storage/settings';
import { deckInUse, taughtHexal } from '../storage/taught-hexal';
import { Store } from '../store';
import type { Sight } from '../worker/lookout';
import { MatchRecorder } from './match-recorder';
import { TableFilmer } from './table-filmer';

/** A table where nothing has stirred for this long is not filmed. */
const IDLE_MS = 20_000;
/** A still shows this many card lengths round its piles. */
const STILL_SPAN = 1.7;

const fetchWeights = async (path: string): Promise<ArrayBuffer> => {
  const response = await fetch(sitePath(`/models/${path}`));
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
};

/** Matches that ended while the store refused them. They last as long as the page. */
export const unsavedMatches = new Store<Match[]>([]);

/**
 * Records whatever is refereed at a live table, match after match. It works on each frame after
 * the referee has finished with it, and nothing that goes wrong here reaches the game.
 */
export class LiveRecording {
  readonly recorder: Store<MatchRecorder>;
  readonly filmer = new TableFilmer();
  private readonly stops: (() => void)[];
  private number: number;
  private model: string | null = null;
  private awaitingStills: { game: number; call: Call }[] = [];
  private stirredAt = -Infinity;
  private seenAt = 0;
  private closed = false;

  constructor(private readonly live: LiveMatch) {
    this.number = live.state.get().match;
    this.recorder = new Store(this.newRecorder(live.resumed));
    const { lookout } = live;
    this.stops = [
      holdTable(),
      live.observed.subscribe((seen) => {
        if (seen.type !== 'watching') this.recorder.get().observe(worthKeeping([seen]));
        else if (seen.busy) this.stirredAt = seen.t;
      }),
      live.written.subscribe((written) => this.write(written)),
      live.state.subscribe(({ match }) => this.follow(match)),
      lookout.sights.subscribe((sight) => this.see(sight)),
      live.reseated.subscribe(() => this.reseat()),
    ];
    this.noteModel();
  }

  /** Once the reader has its weights, the browser has them cached. */
  private noteModel(): void {
    const { live } = this;
    live.lookout.reader
      .until(({ backend }) => backend !== null)
      .then(async () => {
        const { deck } = gameOf(live.state.get().rules);
        await taughtHexal.load();
        const taught = deckInUse(taughtHexal.state.get()) !== null;
        this.model = await modelVersion(fetchWeights, deck.networks(taught));
      })
      .catch(() => {});
  }

  /** For a game that has been paused: finishes its video, and gives the time of the last frame. */
  async catchUp(): Promise<number> {
    await this.live.lookout.caughtUp();
    await this.filmer.flush();
    return Math.max(this.seenAt, this.live.state.get().logs.at(-1)?.at(-1)?.t ?? 0);
  }

  /** Resolves when everything is stored that can be. */
  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.stops.forEach((stop) => stop());
    await this.finish(false);
  }

  private newRecorder(resumed?: Interrupted): MatchRecorder {
    const { names, rules } = this.live.state.get();
    const resumable = !this.live.lookout.viewfinder.isVideo;
    const match = resumed?.match ?? newMatch({ names, rules });
    return new MatchRecorder(matchStore, match, resumable, resumed?.release);
  }

  private async finish(forGood: boolean): Promise<void> {
    const recorder = this.recorder.get();
    await this.filmer.stop();
    await recorder.close(forGood);
    if (recorder.writer.state.get().keeping !== 'nothing') return;
    unsavedMatches.set([...unsavedMatches.get(), recorder.match]);
  }

  private follow(number: number): void {
    if (number === this.number) return;
    this.number = number;
    this.awaitingStills = [];
    void this.finish(true);
    if (gameOf(this.live.state.get().rules).id !== this.recorder.get().match.game) this.noteModel();
    this.recorder.set(this.newRecorder());
  }

  private write({ entries, standing }: Written): void {
    const recorder = this.recorder.get();
    const { model, games } = recorder.match;
    const { deck } = this.live.state.get();
    const beginning = {
      seats: this.live.state.get().seats,
      startedAt: new Date().toISOString(),
      ...(deck && { deck }),
    };
    recorder.write(standing.logs, {
      model: model ?? this.model,
      ...(games.length === 0 && beginning),
    });
    for (const entry of entries) {
      this.stirredAt = Math.max(this.stirredAt, entry.t);
      if (entry.kind !== 'call') continue;
      const game = standing.logs.findLastIndex((log) => log.includes(entry));
      this.awaitingStills.push({ game, call: entry });
    }
  }

  private reseat(): void {
    const { logs, seats, endsChanged } = this.live.state.get();
    this.recorder.get().write(logs, { seats, endsChanged });
  }

  private see(sight: Sight): void {
    this.seenAt = sight.frame.t;
    const recorder = this.recorder.get();
    for (const { game, call } of this.awaitingStills.splice(0)) {
      stillOf(call, sight)
        .then((jpeg) => jpeg && recorder.addStill({ game, call: call.id, jpeg }))
        .catch(() => {});
    }
    const { logs, sheet } = this.live.state.get();
    const onTable = logs.length > 0 && !sheet.gathered;
    if (!settings.get().video || !onTable) void this.filmer.stop();
    else if (sight.frame.t - this.stirredAt < IDLE_MS) {
      this.filmer.film(sight, (piece) => recorder.addPiece(piece));
    }
  }
}

/** The call's pile, or both piles for a call about neither. The pixels are copied at once. */
async function stillOf(call: Call, { view, frame }: Sight) {
  const piles = view.stacks.filter(
    ({ role, index }) => role === 'centre' && (!('pile' in call) || call.pile === index),
  );
  if (piles.length === 0 || shownSpots(view).length === 0) return null;
  const [{ centre: a, size }, { centre: b }] = [piles[0], piles[piles.length - 1]];
  const centre = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const side = size * STILL_SPAN + Math.hypot(a.x - b.x, a.y - b.y);
  const jpeg = await snapshot(shownPicture(frame.picture, view), centre, side);
  return new Uint8Array(await jpeg.arrayBuffer());
}
