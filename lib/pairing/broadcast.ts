import type { LogEntry } from '../log';
import type { LiveCall } from '../session/live-calls';
import { seenIn, staleness, toTable, type Command, type Here, type Shown } from './commands';
import { SILENT_BEATS } from './protocol';
import type { Change, Ears, Glimpse, ToScreen, Wire } from './protocol';
import { newSecret, type Role } from './secrets';

const REMEMBERED_COMMANDS = 256;
/** Screens that come and go faster than this wait for the next beat, and cost the game nothing. */
const CATCH_UPS_PER_BEAT = 8;

/** How one pairing stands. */
export interface Presence {
  /** Null while the relay can't be reached. */
  screens: number | null;
  refusal: string | null;
}

interface Room extends Presence {
  role: Role;
  wire: Wire;
  catchUps: number;
}

interface Table {
  /** Throws a `RangeError` to refuse. */
  obey(command: Command): void;
  /** The screens, or what they want, may have changed. */
  noticed(): void;
}

/** The camera's end of every pairing. It shows the match to all, and obeys only remotes. */
export class Broadcast {
  private readonly sitting = newSecret();
  private readonly rooms = new Map<string, Room>();
  private readonly remotes = new Map<string, Here & { room: Room; beat: number }>();
  private readonly answers = new Map<string, string | null>();
  private readonly lines = new Map<string, LiveCall>();
  private entries: LogEntry[];
  private speaking: string | null = null;
  private number = 0;
  private beats = 0;

  constructor(
    private shown: Shown,
    private readonly table: Table,
  ) {
    this.entries = shown.logs.flat();
  }

  get presence(): Record<string, Presence> {
    const all = [...this.rooms].map(([id, { screens, refusal }]) => [id, { screens, refusal }]);
    return Object.fromEntries(all);
  }

  /** Whether a screen speaks, so that the camera's device must not. */
  get isSpokenFor(): boolean {
    return this.speaking !== null;
  }

  wants(picture: Here['picture']): boolean {
    return this.wanting(picture).length > 0;
  }

  open(id: string, role: Role, connect: (ears: Ears) => Wire): void {
    const wire = connect({
      hear: (message) => this.hear(room, message),
      dropped: (refusal) => this.count(room, null, refusal),
    });
    const room: Room = { role, wire, screens: null, refusal: null, catchUps: 0 };
    this.rooms.set(id, room);
  }

  /** `ended`: for good. Otherwise its screens wait for the camera to come back. */
  close(id: string, how: 'away' | 'ended'): void {
    const room = this.rooms.get(id);
    if (!room) return;
    this.send([room], { type: how });
    room.wire.close();
    this.rooms.delete(id);
    this.count(room, null);
  }

  /** Sends what differs. A field that is the same object as before counts as unchanged. */
  show(shown: Shown): void {
    const { logs, ...fields } = shown;
    const changed = Object.entries(fields).filter(
      ([key, value]) => value !== this.shown[key as keyof Shown],
    );
    if (changed.length === 0 && logs === this.shown.logs) return;
    const entries = logs.flat();
    const differs = entries.findIndex((entry, i) => entry !== this.entries[i]);
    [this.shown, this.entries] = [shown, entries];
    this.number++;
    const from = differs < 0 ? entries.length : differs;
    this.send(this.watched(), this.change(false, Object.fromEntries(changed), from));
  }

  tell(lines: LiveCall[]): void {
    for (const line of lines) {
      for (const [key, { match }] of this.lines) if (match < line.match) this.lines.delete(key);
      const key = `${line.match} ${line.game} ${line.id}`;
      this.lines.delete(key);
      this.lines.set(key, line);
    }
    const views = this.watched().filter(({ role }) => role === 'view');
    if (lines.length > 0) this.send(views, { type: 'lines', lines, whole: false });
  }

  /** Only to the remotes that asked for this picture. One that lags behind misses it. */
  glimpse(picture: Here['picture'], glimpse: Glimpse): void {
    const ready = this.wanting(picture).filter(({ wire }) => !wire.busy());
    this.send(ready, { type: 'glimpse', ...glimpse });
  }

  sound(sound: unknown): void {
    const speaker = this.remotes.get(this.speaking ?? '');
    if (speaker) this.send([speaker.room], { type: 'sound', screen: speaker.screen, sound });
  }

  /** Call it every `BEAT_MS`. */
  beat(): void {
    this.beats++;
    for (const [screen, { beat }] of this.remotes)
      if (this.beats - beat > SILENT_BEATS) this.remotes.delete(screen);
    for (const room of this.rooms.values()) {
      const owed = room.catchUps > CATCH_UPS_PER_BEAT;
      room.catchUps = 0;
      if (owed) this.catchUp(room);
    }
    this.chooseSpeaker();
    this.sendBeat();
    this.table.noticed();
  }

  private watched(): Room[] {
    return [...this.rooms.values()].filter(({ screens }) => screens !== 0);
  }

  private wanting(wanted: Here['picture']): Room[] {
    const asking = [...this.remotes.values()].filter(({ picture }) => picture === wanted);
    return [...new Set(asking.map(({ room }) => room))];
  }

  private send(rooms: Room[], message: ToScreen): void {
    if (rooms.length === 0) return;
    const text = JSON.stringify(message);
    for (const { wire } of rooms) wire.send(text);
  }

  private sendBeat(): void {
    this.send(this.watched(), { type: 'beat', beat: this.beats, speaker: this.speaking });
  }

  private change(whole: boolean, fields: object, from: number): Change {
    const { number, sitting, beats: beat } = this;
    const [entries, lengths] = [this.entries.slice(from), this.shown.logs.map((log) => log.length)];
    return { type: 'change', number, whole, sitting, beat, fields, from, entries, lengths };
  }

  private catchUp(room: Room): void {
    if (++room.catchUps > CATCH_UPS_PER_BEAT) return;
    const { logs, ...fields } = this.shown;
    this.send([room], this.change(true, fields, 0));
    if (room.role === 'view')
      this.send([room], { type: 'lines', lines: [...this.lines.values()], whole: true });
  }

  private count(room: Room, screens: number | null, refusal: string | null = null): void {
    Object.assign(room, { screens, refusal });
    for (const [screen, remote] of this.remotes)
      if (remote.room === room && !screens) this.remotes.delete(screen);
    this.chooseSpeaker();
    this.table.noticed();
  }

  /** The one that has just asked, or else whichever speaks already. */
  private chooseSpeaker(asking?: string): void {
    const willing = [...this.remotes.values()].flatMap(({ screen, speaks }) =>
      speaks ? screen : [],
    );
    const speaker = asking ?? willing.find((it) => it === this.speaking) ?? willing.at(0) ?? null;
    if (speaker === this.speaking) return;
    this.speaking = speaker;
    this.sendBeat();
  }

  private hear(room: Room, heard: unknown): void {
    const { data: message } = toTable.safeParse(heard);
    if (message?.type === 'joined') return this.catchUp(room);
    if (message?.type === 'present') return this.count(room, message.screens);
    if (!message || room.role !== 'remote') return;
    if (message.type === 'here') {
      const asks = message.speaks && !this.remotes.get(message.screen)?.speaks;
      this.remotes.set(message.screen, { ...message, room, beat: this.beats });
      this.chooseSpeaker(asks ? message.screen : undefined);
      return this.table.noticed();
    }
    const { id, command, seen } = message;
    if (!this.answers.has(id)) {
      const now = seenIn(this.shown, this.sitting, this.beats);
      this.answers.set(id, staleness(command, seen, now, this.shown) ?? this.attempt(command));
    }
    this.send([room], { type: 'answer', id, problem: this.answers.get(id) ?? null });
    const [oldest] = this.answers.keys();
    if (this.answers.size > REMEMBERED_COMMANDS) this.answers.delete(oldest);
  }

  private attempt(command: Command): string | null {
    try {
      this.table.obey(command);
      return null;
    } catch (error) {
      if (error instanceof RangeError) return error.message;
      throw error;
    }
  }
}
