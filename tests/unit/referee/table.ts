import { houseRules } from '@/lib/games/speed';
import { callWords } from '@/lib/log';
import { Referee } from '@/lib/referee/referee';

const FRAME_MS = 50;

/** Plays the tracker's part: a clear view unless a test says otherwise. */
export class Table {
  t = 0;
  ids = 0;
  entries = [];

  constructor(rules = {}, options = {}) {
    this.referee = new Referee(houseRules(rules), options);
  }

  get sheet() {
    return this.referee.sheet;
  }

  get calls() {
    return this.sheet.lines.filter(({ status }) => status === 'stands').map(({ call }) => call);
  }

  get last() {
    return this.calls.at(-1);
  }

  get words() {
    return callWords(this.last, ['Sam', 'Alex']);
  }

  get withdrawn() {
    return this.sheet.lines.filter(({ status }) => status === 'withdrawn').map(({ call }) => call);
  }

  said = (type) => this.calls.filter((call) => call.type === type);

  see(type, facts = {}) {
    this.entries.push(...this.referee.observe({ type, t: this.t, ...facts }));
    return this;
  }

  wait(ms, busy = false) {
    for (const end = this.t + ms; this.t < end;) {
      this.t += FRAME_MS;
      this.see('watching', { busy });
    }
    return this;
  }

  land(card, pile, seat, doubts = {}) {
    this.sighting = {
      id: this.ids++,
      pile,
      card,
      rankConfidence: 0.999,
      suitConfidence: 0.999,
      alternatives: [],
      seats: seat === null ? [0.5, 0.5] : [0, 1].map((other) => (other === seat ? 0.999 : 0.001)),
      fromSidePile: seat === null ? 0.95 : 0.03,
      visits: 1,
      hiddenMs: 200,
      sameTrip: false,
      ...doubts,
    };
    return this.see('landed', { ...this.sighting, touchedAt: this.t });
  }

  settle = (changes = {}) => this.see('settled', { ...this.sighting, ...changes });

  /** Lands and settles at once. A null seat makes it a flip. */
  lay = (...card) => this.land(...card).settle();

  play = (...card) => this.wait(1000).lay(...card);

  flip = (left, right, doubts) =>
    this.lay(left, 0, null, doubts).wait(100).lay(right, 1, null, doubts);

  open = (left = '6H', right = 'KS') =>
    this.see('dealt', { faceUp: false }).wait(1000).flip(left, right);

  remove = (pile = 0) => this.see('removed', { id: this.ids - 1, pile });

  /** Plays cards such as '7C 8C' on one pile. */
  run(cards, pile, seat, doubts) {
    for (const card of cards.split(' ')) this.play(card, pile, seat, doubts);
    return this;
  }

  correct(correction) {
    this.entries.push(...this.referee.correct(correction));
    return this;
  }
}

export const opened = (rules, options) => new Table(rules, options).open();

/** Seat 0 is dealt five cards, and has played four of them: a jack would finish. */
export const nearlyOut = (rules = {}, doubts = {}) =>
  opened({ handicap: -15, ...rules })
    .run('7C 8C 9C', 0, 0)
    .run('TC', 0, 0, doubts);
