import { patientStallMs } from '../../coach/coach-mode';
import type { DeckStyle } from '../../decks/deck';
import type { Rules } from '../../games/house-rules';
import { gameOf, isDuel } from '../../games/rules';
import { correctionProblem, termsOf, type Correction } from '../../log';
import { isSame, keepingSame } from '../../matches/same';
import type { TableView } from '../../pipeline/table-view';
import type { Seat } from '../../players/players';
import { Session, type Standing, type Written } from '../../session/session';
import type { Observation } from '../../tracking/evidence';
import { Voice } from '../audio/voice';
import type { Source } from '../capture/feed';
import { keepAwake } from '../capture/wake-lock';
import { playerStore } from '../storage/player-store';
import { settings } from '../storage/settings';
import { deckInUse, styleOf, taughtHexal } from '../storage/taught-hexal';
import { Signal, Store } from '../store';
import { Lookout, type Sight } from '../worker/lookout';
import { announce, outlasts, remark, restate, type Announcement } from './announcement';
import { byPlace, chooseSeatsOf, chosenRules, swapChairs } from './chosen-table';
import { CorrectionTutor } from './correction-tutor';
import { giveHints, softened } from './live-coach';
import { hasBegun, MatchSeats, type Seated } from './match-seats';
import { Narrator, type Telling } from './narrator';
import type { Interrupted } from './resuming';
import { RuleOffers } from './rule-offers';
import { seatWords, SetUpTalk } from './set-up-talk';
import { Timekeeper } from './timekeeper';

/** The outlines are redrawn no oftener than this, since painting competes with the reader. */
const VIEW_MS = 150;

export interface LiveState extends Standing, Seated {
  /** The taught deck in use. */
  deck: DeckStyle | null;
  paused: boolean;
  announcement: Announcement | null;
  /** The id of the correction that was just made, until play moves on. */
  undoable: number | null;
  /** The correction that was just undone, until play moves on. */
  redoable: Correction | null;
  /** Whose turn it is, in an evening. */
  turn?: string | null;
}

const SETTLED = { undoable: null, redoable: null };

/** The demo's players and rules, in place of the remembered ones. It teaches the reader nothing. */
export interface Exhibition {
  names: string[];
  rules: Rules;
}

/** A match being refereed now. It lives outside React, which subscribes like anyone else. */
export class LiveMatch {
  readonly lookout: Lookout;
  readonly voice = new Voice();
  readonly timekeeper = new Timekeeper(this.voice, (announcement) =>
    this.state.update({ announcement }),
  );
  readonly state: Store<LiveState>;
  readonly offers = new RuleOffers(
    () => this.state.get(),
    (words) => this.timekeeper.asides.sayLast(words),
  );
  readonly view = new Store<TableView | null>(null);
  /** Each observation, before the referee hears it. */
  readonly observed = new Signal<[Observation]>();
  /** Each batch of log entries, after `state` has it. */
  readonly written = new Signal<[Written]>();
  /** The match's seats were put right, or its players changed ends. */
  readonly reseated = new Signal();

  /** Whether a match at this sitting has been left for a new one. */
  restarted = false;

  private readonly session: Session;
  private readonly tutor: CorrectionTutor;
  private readonly narrator = new Narrator();
  private readonly setUpTalk = new SetUpTalk();
  private latestView: TableView | null = null;
  private readonly stops: (() => void)[];
  private readonly seats: MatchSeats;
  /** Where players sit round the table. Once a match has begun, no other tab can move them. */
  private places = settings.get().hexalSeats;
  private lastCorrection: Correction | null = null;
  private viewedAt = -Infinity;
  private seenAt = 0;
  private gapFrom: number | null = null;

  constructor(
    source: Source,
    readonly exhibition: Exhibition | null = null,
    readonly resumed?: Interrupted,
  ) {
    this.session = new Session(() => this.nextRules, resumed?.match);
    const given = exhibition?.names.map((name) => ({ name })) ?? resumed?.match.seats;
    this.seats = new MatchSeats(given, !!exhibition);
    const standing = this.session.standing();
    const fresh = { ...this.seats.at(standing), deck: null, paused: false, announcement: null };
    this.state = new Store<LiveState>({ ...standing, ...fresh, ...SETTLED });
    this.lookout = new Lookout(source, resumed?.startAt);
    this.lookout.watching = true;
    this.tutor = new CorrectionTutor(this.lookout);
    this.followSettings();
    if (resumed) this.observe({ type: 'lost', cause: 'frames-stopped', t: resumed.brokeAt });
    this.stops = [
      keepAwake(),
      ...(exhibition ? [] : [giveHints(this.observed, this.state.get, (hint) => this.hint(hint))]),
      settings.subscribe(() => this.followSettings()),
      ...(exhibition
        ? []
        : [settings, this.state].map((it) => it.subscribe(() => this.offers.follow()))),
      playerStore.subscribe(() => this.followSettings()),
      settings.chosenHere.subscribe(({ hexalSeats = this.places }) => {
        this.places = hexalSeats;
        this.followSettings();
      }),
      taughtHexal.state.subscribe(() => this.followDeck()),
      this.lookout.sights.subscribe((sight) => this.see(sight)),
      this.lookout.reader.subscribe(({ trouble }) => trouble && this.lose('frames-stopped')),
      this.lookout.viewfinder.state.subscribe(({ trouble, frozen }) => {
        if (trouble || frozen) this.lose('frames-stopped');
      }),
    ];
  }

  /** Whether the match has had a call, and so keeps its rules. */
  get begun(): boolean {
    return hasBegun(this.state.get());
  }

  /** A video simply waits. At a real table, whatever happens meanwhile goes unseen. */
  setPaused(paused: boolean): void {
    const { viewfinder } = this.lookout;
    if (paused === this.state.get().paused) return;
    this.voice.stop();
    if (viewfinder.isVideo) viewfinder.state.update({ held: paused });
    else this.lookout.watching = !paused;
    if (paused && !viewfinder.isVideo) this.lose('paused');
    this.state.update({ paused });
  }

  /** Throws a `RangeError`, and changes nothing, when the correction makes no sense. */
  correct(correction: Correction): void {
    const written = this.session.correct(correction);
    const [{ id, t }] = written.entries;
    const { sheet } = written.standing;
    if (!this.exhibition) this.tutor.corrected(correction, sheet);
    const { names, deck } = this.state.get();
    const announcement = restate(sheet, names, t, deck?.names);
    this.lastCorrection = correction;
    this.state.update({ ...written.standing, announcement, undoable: id, redoable: null });
    this.voice.announce(this.narrator.corrected(announcement, this.telling()));
    this.written.emit(written);
  }

  undo(): void {
    const { undoable } = this.state.get();
    if (undoable === null) return;
    const redoable = this.lastCorrection;
    this.tutor.undone();
    this.correct({ type: 'strike', call: undoable });
    this.state.update({ undoable: null, redoable });
  }

  redo(): void {
    const { redoable } = this.state.get();
    if (redoable) this.correct(redoable);
  }

  /** The players of a match that has begun take each other's places, and their wins go with them. */
  changeEnds(): void {
    this.session.changeEnds();
    this.state.update({ endsChanged: this.session.standing().endsChanged });
    swapChairs(this.state.get().rules);
    this.reseated.emit();
  }

  /** These are who have been playing all along. */
  mendSeats(seats: Seat[]): void {
    this.seats.mend(seats);
    this.state.update({ announcement: null });
    chooseSeatsOf({ ...this.state.get(), seats });
    const { sheet, names, values } = this.telling();
    const restated = restate(sheet, names, this.seenAt, values);
    this.voice.announce(this.narrator.corrected(restated, this.telling()));
    this.reseated.emit();
  }

  /** Drops the score and looks for a deal. */
  newMatch(): void {
    this.restarted = true;
    this.lookout.restart();
    this.voice.stop();
    this.state.update({ announcement: null, ...SETTLED });
    this.publish(this.session.newMatch(null));
    this.followSettings();
  }

  /** Says something that is no call. Advice on the set-up waits for it. */
  say(words: string): void {
    this.voice.announce(remark(words, null, this.seenAt));
    this.setUpTalk.wait(this.seenAt);
  }

  close(): void {
    this.tutor.teach();
    this.stops.forEach((stop) => stop());
    this.voice.stop();
    this.lookout.close();
  }

  private get nextRules(): Rules {
    return this.exhibition?.rules ?? chosenRules();
  }

  /** Lists that are unchanged stay the same objects, so that no screen is drawn again for them. */
  private seatedAt(standing: Standing): Seated {
    const { seats, names, coached } = this.state.get();
    return keepingSame({ seats, names, coached }, this.seats.at(standing));
  }

  private followSettings(): void {
    const chosen = settings.get();
    const { rules: current, logs } = this.state.get();
    if (!this.begun) this.places = chosen.hexalSeats;
    if (!isSame(this.nextRules, current) && !this.begun)
      this.publish(this.session.newMatch(logs[0]?.[0].t ?? null));
    const { rules, names } = this.state.get();
    const seated = this.seatedAt(this.state.get());
    this.state.update(seated);
    const seating = !this.begun && seated.names !== names && this.telling().seating;
    if (seating) this.voice.announce(remark(seating, null, this.seenAt));
    if (!this.exhibition)
      this.session.referee.stallMs = patientStallMs({ ...chosen, coached: seated.coached });
    this.followDeck();
    this.lookout.setTable({ rules, seats: isDuel(gameOf(rules)) ? [] : this.places });
  }

  private followDeck(): void {
    const { bought } = gameOf(this.state.get().rules).deck;
    const deck = bought ? deckInUse(taughtHexal.state.get()) : null;
    this.state.update({ deck: deck && styleOf(deck) });
  }

  private hint(announcement: Announcement): void {
    this.state.update({ announcement });
    if (!this.lookout.viewfinder.state.get().hurried) this.voice.announce(announcement);
  }

  private telling(): Telling {
    const state = this.state.get();
    const { latestView: view } = this;
    const seating = view ? seatWords(view, byPlace(state.names, state.endsChanged)) : '';
    const { isVideo } = this.lookout.viewfinder;
    return { ...state, values: state.deck?.names, seating: isVideo ? null : seating };
  }

  private talkThroughSetUp(view: TableView, t: number): void {
    const { sheet, rules, logs } = this.state.get();
    if (this.lookout.viewfinder.isVideo || (sheet.lines.length > 0 && !sheet.gathered)) return;
    const words = this.setUpTalk.hear(view, termsOf(rules), t, logs.length < 2 && !sheet.gathered);
    if (words) this.voice.announce(remark(words, null, t));
  }

  private see(sight: Sight): void {
    const { observations, view, frame } = sight;
    [this.seenAt, this.latestView] = [frame.t, view];
    // A gap that was declared here is ended here, since the tracker overlooks a short one.
    const declared = this.gapFrom !== null;
    const inSight = observations.some(({ type }) => type === 'watching');
    if (inSight && frame.t > (this.gapFrom ?? Infinity) && !this.state.get().paused) {
      this.gapFrom = null;
      this.observe({ type: 'found', t: frame.t });
    }
    for (const seen of observations) {
      if (!(declared && seen.type === 'lost' && seen.cause === 'frames-stopped'))
        this.observe(seen);
    }
    this.timekeeper.tick(frame.t, this.state.get(), this.lookout.viewfinder.state.get().hurried);
    if (frame.t - this.viewedAt < VIEW_MS) return;
    this.viewedAt = frame.t;
    this.talkThroughSetUp(view, frame.t);
    if (JSON.stringify(view) !== JSON.stringify(this.view.get())) this.view.set(view);
  }

  private lose(cause: 'paused' | 'frames-stopped'): void {
    if (this.state.get().paused) return;
    this.gapFrom = this.lookout.viewfinder.now();
    this.observe({ type: 'lost', cause, t: this.seenAt });
  }

  private observe(observation: Observation): void {
    this.observed.emit(this.session.bySeat(observation));
    if (observation.type === 'dealt') this.tutor.dealt(observation.t);
    this.session.referee.isHeard = !this.lookout.viewfinder.isVideo;
    for (const written of this.session.observe(observation)) this.publish(written);
  }

  private publish(written: Written): void {
    const { entries, standing } = written;
    const { deck, announcement: shown, redoable } = this.state.get();
    const seated = this.seatedAt(standing);
    const called = announce(entries, standing.sheet, seated.names, deck?.names);
    const next = called && softened(called, standing.rules, seated.coached);
    const stays = !next || (shown && outlasts(shown, next, standing.sheet));
    const log = standing.logs.at(-1) ?? [];
    this.state.update({
      ...standing,
      ...seated,
      ...(redoable && correctionProblem(standing.rules, log, redoable) && { redoable: null }),
      ...(!stays && { announcement: next, ...SETTLED }),
    });
    if (!stays) this.tutor.teach();
    const speech = this.narrator.tell(entries, next, this.telling());
    if (speech && !this.lookout.viewfinder.state.get().hurried) {
      const value = !stays && next.call?.type === 'play' && gameOf(standing.rules).words.playsAloud;
      this.voice.announce(value && settings.get().sayMatch ? { ...speech, spoken: true } : speech);
      if (speech.spoken) this.setUpTalk.wait(this.seenAt);
    }
    if (entries.length > 0) this.written.emit(written);
  }
}
