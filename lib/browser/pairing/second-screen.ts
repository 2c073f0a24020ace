import { seenIn, type Command, type Here } from '../../pairing/commands';
import { mirrored, type Mirror } from '../../pairing/mirror';
import { BEAT_MS, SILENT_BEATS } from '../../pairing/protocol';
import type { Glimpse, ToScreen, Wire } from '../../pairing/protocol';
import { newSecret, roleOf } from '../../pairing/secrets';
import { playCue, type Cue } from '../audio/voice';
import { Store } from '../store';
import { GlimpseFootage } from './glimpse-footage';
import type { Invitation } from './invitation';
import type { ScreenState } from './screen-state';
import { screenWire } from './wires';

const UNSENT = 'The camera did not answer. Check the scoreboard before you try again.';

export interface Link {
  /** `away`: no camera is open. `cut`: it can't be reached. Either way what is shown is out of date. */
  status: 'live' | 'away' | 'cut' | 'ended';
  /** The relay's reason for a cut. */
  refusal: string | null;
  /** Why the last command was not obeyed. */
  problem: string | null;
  /** This screen speaks in the camera's place. */
  speaking: boolean;
}

/** A screen's end of its pairing. It keeps nothing of its own: the camera's device owns the log. */
export class SecondScreen {
  readonly isRemote: boolean;
  readonly shown = new Store<ScreenState | null>(null);
  readonly link = new Store<Link>({
    status: 'away',
    refusal: null,
    problem: null,
    speaking: false,
  });
  readonly glimpse = new Store<Glimpse | null>(null);

  private readonly here: Here = {
    type: 'here',
    screen: newSecret(),
    speaks: false,
    picture: 'none',
  };
  /** The beats that each unanswered command has waited. */
  private readonly awaited = new Map<string, number>();
  private glimpses: Glimpse[] = [];
  private wire: Wire | null = null;
  private mirror: Mirror<ScreenState> | null = null;
  private beat = 0;
  private silent = 0;

  constructor(private readonly invitation: Invitation) {
    this.isRemote = roleOf(invitation.pass) === 'remote';
  }

  /** Returns the function that closes it. */
  open(): () => void {
    const { way, pass } = this.invitation;
    const wire = screenWire(way, pass, {
      hear: (message) => message && this.hear(message as ToScreen),
      dropped: (refusal) => this.lose('cut', refusal),
    });
    this.wire = wire;
    const watch = setInterval(() => this.watch(), BEAT_MS);
    return () => {
      clearInterval(watch);
      wire.close();
      this.wire = null;
    };
  }

  /** It is never kept for later, when it might mean something else. */
  command(command: Command): void {
    const { mirror, beat } = this;
    if (!mirror || this.link.get().status !== 'live')
      return this.link.update({ problem: 'Not sent: this screen is out of date.' });
    const id = newSecret();
    this.awaited.set(id, 0);
    this.link.update({ problem: null });
    this.send({ type: 'command', id, seen: seenIn(mirror.shown, mirror.sitting, beat), command });
  }

  want(wants: Partial<Pick<Here, 'speaks' | 'picture'>>): void {
    Object.assign(this.here, wants);
    if (wants.picture) this.glimpse.set(null);
    this.send(this.here);
  }

  /** The last seconds of the stacks, as this screen was shown them. */
  footage(): GlimpseFootage {
    return new GlimpseFootage(this.glimpses);
  }

  private send(message: object): void {
    if (this.isRemote) this.wire?.send(JSON.stringify(message));
  }

  private lose(status: Link['status'], refusal: string | null = null): void {
    if (this.link.get().status !== 'ended') this.link.update({ status, refusal, speaking: false });
    this.glimpse.set(null);
  }

  private watch(): void {
    if (++this.silent > SILENT_BEATS && this.link.get().status === 'live') this.lose('cut');
    for (const [id, beats] of this.awaited) {
      this.awaited.set(id, beats + 1);
      if (beats >= SILENT_BEATS && this.awaited.delete(id)) this.link.update({ problem: UNSENT });
    }
  }

  private heardFrom(beat: number): void {
    [this.beat, this.silent] = [beat, 0];
    if (this.mirror) this.link.update({ status: 'live', refusal: null });
    else this.lose('cut');
  }

  private hear(message: ToScreen): void {
    switch (message.type) {
      case 'change':
        if (message.sitting !== this.mirror?.sitting) this.glimpses = [];
        this.mirror = mirrored(this.mirror, message);
        if (this.mirror) this.shown.set(this.mirror.shown);
        if (message.whole) this.send(this.here);
        return this.heardFrom(message.beat);
      case 'beat':
        this.heardFrom(message.beat);
        this.link.update({ speaking: message.speaker === this.here.screen });
        return this.send(this.mirror ? this.here : { type: 'joined' });
      case 'glimpse':
        if (!message.aim) this.glimpses = GlimpseFootage.keeping(this.glimpses, message);
        return this.glimpse.set(message);
      case 'sound':
        if (message.screen === this.here.screen) playCue(message.sound as Cue);
        return;
      case 'answer':
        if (this.awaited.delete(message.id)) this.link.update({ problem: message.problem });
        return;
      case 'away':
      case 'ended':
        return this.lose(message.type);
    }
  }
}
