import { HEXAL_CARDS, hexalRules } from '@/lib/games/hexal';
import { seededRandom } from '@/lib/games/random';
import { gameOf, seatCount } from '@/lib/games/rules';
import { houseRules } from '@/lib/games/speed';
import { callWords, termsOf } from '@/lib/log';
import { Referee } from '@/lib/referee/referee';
import { BEARINGS, RINGS } from '@/lib/tracking/evidence';

const FRAME_MS = 50;
/** From a hand setting off to its card touching, and from then to the hand being gone. */
export const [REACH_MS, DWELL_MS] = [150, 100];
/** A turned card is lifted from its side pile first. */
const LIFT_MS = 350;

/** Plays the watcher's part: evidence of a clear view, unless a test says otherwise. */
export class Table {
  t = 0;
  entries = [];
  private trips = [];
  private piles;
  private random = seededRandom(1);

  /** `hear` takes each observation, and returns the entries that it made. */
  constructor(
    public referee,
    private hear = (seen) => this.referee.observe(seen),
  ) {
    this.piles = Array.from({ length: gameOf(referee.rules).piles }, () => []);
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
    return callWords(this.last, ['Sam', 'Alex', 'Kim', 'Noor'], termsOf(this.referee.rules));
  }

  get withdrawn() {
    return this.sheet.lines.filter(({ status }) => status === 'withdrawn').map(({ call }) => call);
  }

  said = (type) => this.calls.filter((call) => call.type === type);

  see(type, facts = {}) {
    if (type === 'gathered' || facts.opening === 'dealt') this.piles = this.piles.map(() => []);
    this.entries.push(...this.hear({ type, t: this.t, ...facts }));
    return this;
  }

  wait(ms, busy = false) {
    for (const end = this.t + ms; this.t < end;) {
      this.t += FRAME_MS;
      this.trips = this.trips.filter(({ until }) => this.t <= until);
      for (const trip of this.trips.filter(({ touch, done }) => !done && this.t >= touch)) {
        trip.done = true;
        trip.act(this.piles[trip.pile]);
      }
      const piles = this.piles.map((_, pile) => this.evidenceOf(pile));
      this.see('watching', { busy: busy || this.trips.length > 0, piles });
    }
    return this;
  }

  /**
   * Sends a hand off with a card, and goes on at once. A null seat turns it from the side pile.
   * Doubts: `rival` and its `chance`, a `seat` of a fraction for an arm between two, `armless`,
   * `hidden` under the hand, and how long the hand stays, `dwellMs`.
   */
  send(card, pile, seat, doubts = {}) {
    const pose = { x: this.random() / 5, y: this.random() / 5, turn: this.random() };
    return this.reach(pile, seat, (cards) => cards.push({ card, pose, ...doubts }), doubts);
  }

  /** Lays a card, and waits until its hand has gone. */
  lay = (card, pile, seat, doubts = {}) => this.send(card, pile, seat, doubts).settle();

  settle = () => this.wait(Math.max(...this.trips.map(({ until }) => until - this.t)) + 400);

  play = (...card) => this.wait(400).lay(...card);

  flip = (left, right, doubts) =>
    this.send(left, 0, null, doubts).wait(100).lay(right, 1, null, doubts);

  open = (left = '6H', right = 'KS') =>
    this.see('dealt', { opening: 'dealt' }).wait(1000).flip(left, right);

  takeBack = (pile = 0, seat = 0) => this.reach(pile, seat, (cards) => cards.pop()).settle();

  /** Holds a card over a pile, and withdraws it. */
  hold(card, pile, seat, ms) {
    this.send(card, pile, seat, { dwellMs: ms + REACH_MS }).wait(REACH_MS + ms);
    this.piles[pile].pop();
    return this.settle();
  }

  nudge(pile) {
    const shifted = (cards) => (cards.at(-1).pose = { x: -0.2, y: 0, turn: 2 });
    return this.reach(pile, 0, shifted).settle();
  }

  /** Changes the cards with no frame of it. */
  unseen(pile, ...cards) {
    for (const card of cards)
      this.piles[pile].push({ card, pose: { x: 0, y: 0, turn: this.random() } });
    return this;
  }

  /** Turns a pile's top card face down, or up again, and leaves it so for a second. */
  turnOver = (pile) =>
    this.reach(pile, 0, (cards) => (cards.at(-1).faceDown = !cards.at(-1).faceDown)).wait(1200);

  /** Slides the top card off for a second, and puts it back. */
  spread(pile, seat) {
    const top = this.piles[pile].at(-1);
    this.takeBack(pile, seat).wait(600);
    return this.reach(pile, seat, (cards) => cards.push(top)).wait(1000);
  }

  moveAside = (pile = 0) => this.reach(pile, 0, (cards) => cards.splice(0)).wait(1200);

  /** A flat hand hides the pile for a moment. */
  slap(pile, seat) {
    this.reach(pile, seat, (cards) => (cards.at(-1).hidden = true), { dwellMs: 300 });
    this.wait(REACH_MS + 300);
    this.piles[pile].at(-1).hidden = false;
    return this.settle();
  }

  /** Plays cards such as '7C 8C' on one pile. */
  run(cards, pile, seat, doubts) {
    for (const card of cards.split(' ')) this.play(card, pile, seat, doubts);
    return this;
  }

  correct(correction) {
    this.entries.push(...this.referee.correct(correction));
    return this;
  }

  reach(pile, seat, act, { armless = false, dwellMs = DWELL_MS } = {}) {
    const touch = this.t + REACH_MS + (seat === null ? LIFT_MS : 0);
    this.trips.push({ pile, seat, act, armless, touch, until: touch + dwellMs });
    return this;
  }

  private evidenceOf(pile) {
    const { rules } = this.referee;
    const trips = this.trips.filter((trip) => trip.pile === pile);
    const arms = new Float32Array(RINGS * BEARINGS);
    let grip = null;
    for (const { seat, armless, touch } of trips.filter(({ armless }) => !armless)) {
      const turn = 0.25 + (seat ?? pile) / seatCount(rules);
      const front = Math.max(0, Math.ceil((touch - this.t) / FRAME_MS));
      for (let cell = front * BEARINGS; cell < arms.length; cell++) {
        const off = Math.abs(((cell - turn * BEARINGS + 2.5 * BEARINGS) % BEARINGS) - BEARINGS / 2);
        arms[cell] = Math.max(arms[cell], Math.min(1, 3 - off));
      }
      if (this.t >= touch && !armless)
        grip ??= { x: 0.3 * Math.cos(2 * Math.PI * turn), y: 0.3 * Math.sin(2 * Math.PI * turn) };
    }
    const turned = trips.find(
      ({ seat, touch, armless }) => seat === null && !armless && this.t < touch - REACH_MS,
    );
    const crossing = trips.some(
      ({ seat, touch, armless }) => seat === null && !armless && this.t < touch,
    );
    const sideways = ((1 - pile) * BEARINGS) / 2;
    if (crossing)
      for (const off of [-2, -1, 0, 1, 2]) arms[(sideways + off + BEARINGS) % BEARINGS] = 1;
    const top = this.piles[pile].at(-1);
    const cover = grip ? 0.2 : 0;
    const look = !top
      ? { shows: 'bare', top: null, cover, grip }
      : top.hidden
        ? { shows: 'unclear', top: null, cover: 0.9, grip }
        : top.faceDown
          ? { shows: 'back', top: null, cover, grip }
          : { shows: 'face', top: this.faceOf(top), cover, grip, landing: 1 };
    const reach = Math.max(
      ...arms.subarray(0, BEARINGS).map((own, i) => own * arms[i + 2 * BEARINGS]),
    );
    return {
      look: { ...look, reach },
      arms,
      stir: look.cover,
      side: this.piles.length === 1 ? null : turned ? 0.8 : 0,
    };
  }

  private faceOf({ card, pose, rival = card, chance = 0 }) {
    const deck = gameOf(this.referee.rules).odds(this.referee.rules).deck;
    const sizes = deck.length === 56 ? [14, 4] : [6, 6, 6];
    const values = sizes.map((size, head) => {
      const below = sizes.slice(head + 1).reduce((a, b) => a * b, 1);
      const valueOf = (name) => Math.floor(deck.indexOf(name) / below) % size;
      return Array.from(
        { length: size },
        (_, i) => 1e-6 + +(i === valueOf(card)) * (1 - chance) + +(i === valueOf(rival)) * chance,
      );
    });
    return { values, framing: 0.999, pose, scale: 1, away: Math.hypot(pose.x, pose.y) };
  }
}

export const speedTable = (rules = {}, options = {}) =>
  new Table(new Referee(houseRules(rules), options));

export const opened = (rules, options) => speedTable(rules, options).open();

/** Seat 0 is dealt five cards, and has played four of them: a jack would finish. */
export const nearlyOut = (rules = {}, doubts = {}) =>
  opened({ handicap: -15, ...rules })
    .run('7C 8C 9C', 0, 0)
    .run('TC', 0, 0, doubts);

/** Four players, and a blue circle one turned up. Any blue card matches the last. */
export class HexalTable extends Table {
  private blues = HEXAL_CARDS.filter((card) => card.startsWith('blue'));

  constructor() {
    super(new Referee(hexalRules({ players: 4 })));
    this.see('dealt', { opening: 'bare' }).turn();
  }

  put = (seat, card = this.blues.shift(), doubts) => this.play(card, 0, seat, doubts);

  puts = (seat, count) => Array.from({ length: count }).reduce((table) => table.put(seat), this);

  turn = (card = this.blues.shift()) => this.wait(500).lay(card, 0, null);

  newTarget = (card) => this.wait(1000).moveAside().turn(card);

  /** Seat 0 has played 23 cards, and nobody else any. */
  nearlyOut() {
    for (let leg = 0; leg < 3; leg++) this.puts(0, 6).newTarget();
    return this.puts(0, 5);
  }
}
