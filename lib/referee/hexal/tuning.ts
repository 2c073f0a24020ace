import type { Curve } from '../tuning';

/** Chances and likelihoods behind each player's hand and stack. */
export const HAND = {
  /** A card this long after the one that emptied a hand may already have been on its way. */
  lateMs: 1200,
  /** Of another card after a hand has emptied, by the time since. */
  playsOn: [
    [300, 0.6],
    [1200, 0.1],
    [2500, 0.01],
  ] as Curve,
  /** That a card landed unseen: under a misfit and under a match when there was room, and anyhow. */
  unseen: { misfit: 0.75, match: 0.04, outOfSight: 0.7, anyhow: 0.0005 },
  /** No seat is ever ruled out further than this. It adds up over a round's hundred cards. */
  seatFloor: 0.0001,
  /** That the players refilled, with no pause called and with one called in doubt. */
  refill: { unseen: 0.1, doubtful: 0.75 },
  /** That the seat named in a pause still held cards by the count, which was then wrong. */
  miscounted: 0.02,
  /** Of moving the pile aside while somebody could play. */
  givenUp: 0.05,
};

export const PAUSE = {
  /** The chance of an empty hand that calls a pause, by the quiet since the last card. */
  needed: [
    [0, 0.9],
    [1500, 0.85],
    [3000, 0.7],
  ] as Curve,
  /** The quiet that a pause waits for, once one has been withdrawn on the same target. */
  againMs: 1500,
  /** A pile that is moved aside with a stall less likely than this was moved for a pause. */
  noStall: 0.003,
  /** A pause that was called stands while it is this likely. */
  kept: 0.5,
  /** A pause this likely is beyond doubt, and so is a seat that its empty hand makes this likely. */
  deduced: 0.85,
  /** An empty hand may be the winner's, and so is no pause, when that is this likely. */
  maybeOut: 0.25,
};

/** A card on the old pile may be the new target, if nobody moved the pile or it went unseen. */
export const TARGET = {
  /** Log-odds by the quiet before it: in a pause, and otherwise for a card that matches nothing. */
  inPause: [
    [1500, -6],
    [3000, 0],
    [4000, 4],
  ] as Curve,
  misfit: [
    [2000, -7],
    [4500, -0.8],
  ] as Curve,
  match: -11,
  /** No round is dealt as quickly as this, so a target this soon after a win shows it wrong. */
  sameRoundMs: 15_000,
  /** With no result, a pile's place left bare this long at the end means a new deal. */
  newDealMs: 40_000,
};
