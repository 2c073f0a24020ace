import type { Curve } from '../tuning';

/** Chances and likelihoods behind each player's hand and stack. */
export const HAND = {
  /** A card this long after the one that emptied a hand may already have been on its way. */
  lateMs: 1200,
  /** Of another card after a hand has emptied, by the time since. */
  playsOn: [
    [300, 0.4],
    [1200, 0.05],
    [2500, 0.001],
  ] as Curve,
  /** ...and that it shows a refill and a new target that went unnoticed. */
  unseenTarget: [
    [2500, 0],
    [5000, 0.05],
  ] as Curve,
  /** That a card landed unseen where there was room: under a misfit, and under a match. With no room, only a misfit's own hand can have hidden one. */
  unseen: { misfit: 0.75, match: 0.015, outOfSight: 0.7, inOneTrip: 0.2 },
  /** That a card which came too late still lies on the pile, by the quiet since. */
  leftLying: [
    [1000, 1],
    [3500, 0.05],
  ] as Curve,
  /** That a called card was none at all, by the confidence of its reading. */
  phantom: [
    [0.5, 0.15],
    [0.9, 0.01],
    [0.97, 0.0005],
  ] as Curve,
  seatFloor: 0.0003,
  /** That the count has a card too few against a hand, and one too many, with no sign of it. */
  miscounted: 0.005,
  overcounted: 0.002,
  /** That a miscounted hand was not seen to lay the last card either. */
  lastUnseen: 0.1,
  /** Of moving the pile aside while somebody could play. */
  givenUp: 0.001,
  /** Of taking back a card that matches, while everyone holds cards. */
  takenBack: 0.03,
};

/** A table's own pace, learned from the gaps between its cards. */
export const PACE = {
  /** The usual pace counts for this many gaps. */
  usualGaps: 8,
  /** A gap of this share of a quiet speaks for it too, since a card is seen some time after it lands. */
  nearly: 0.75,
};

export const PAUSE = {
  /** The chance of an empty hand that calls a pause, by the quiet since the last card. */
  needed: [
    [0, 0.97],
    [1000, 0.96],
    [1800, 0.85],
    [3000, 0.7],
  ] as Curve,
  /** The quiet that a pause waits for, once one has been withdrawn on the same target. */
  againMs: 1500,
  /** ...and the chance that calls it once the pile has gone. */
  aside: 0.5,
  /** ...and when another card has landed already, which has been weighed. */
  despiteCard: 0.9,
  /** A pause that was called stands while it is this likely. */
  kept: 0.5,
  /** A pause this likely is beyond doubt. */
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

export const COVERED = {
  /** A glimpse this soon before the same hand's card is of that card in the air. */
  inFlightMs: 140,
  /** ...and a target, which is turned as it comes, is misread for longer. */
  turnedMs: 280,
  /** A glimpse this clear, and two values off the same hand's card, is no misreading of it. */
  unlike: 0.8,
};
