/** Every threshold by which the referee weighs what it sees. The rules' own are in games/speed. */

/** Points `[milliseconds, value]`, joined by straight lines and level beyond the ends. */
export type Curve = readonly (readonly [number, number])[];

export const READING = {
  /** A rank this likely is called at once when it is legal. */
  fair: 0.8,
  /** A card that was never seen free of hands is this likely at most. */
  glimpsed: 0.9,
  /** A foul needs this of the card and of the one beneath. */
  sure: 0.97,
  /** ...and this, when one of the next likeliest cards would make the play legal. */
  beyondDoubt: 0.997,
  /** A card that is already in the piles is believed this much at most. */
  repeated: 0.6,
  /** A suit this likely tells "the same seven again" from another seven. */
  sureSuit: 0.97,
  /** Below this chance a call names no player. */
  namedSeat: 0.55,
  /** ...and below this, with more than two at the table. */
  namedNeighbour: 0.7,
  /** A Hexal card that must go back is laid at a player's door only with this chance. */
  accusedSeat: 0.9,
};

export const LANDING = {
  /** The longest wait for `settled`. */
  settleMs: 1000,
  /** A card that leaves this soon after landing, never having settled, was only held there. */
  heldMs: 600,
  /** How long a card that no hand was seen to let go of is spared an accusation. */
  holdMs: 1600,
  /** A pile hidden this long has room for an unseen card, even in one visit. */
  hiddenMs: 1500,
  /** ...and Hexal's pile this long, under a card that matches nothing. */
  sharedPileMs: 290,
  /** Two cards of one trip count as laid together when they touch this close. */
  togetherMs: 300,
  /** ...or this close, when the hand never left the first long enough for a sure reading. */
  togetherUnsureMs: 550,
  /** The likelihood that one player laid a card on each pile, by the time between them. */
  bothPiles: [
    [150, 0.003],
    [300, 0.08],
    [500, 1],
  ] as Curve,
  /** Added to the race window before a would-be beaten card is called a foul. */
  raceSlackMs: 200,
  /** An innocent explanation this likely turns a foul into a query. */
  doubt: 0.08,
  /** A card that touches this soon after the table is found may cover others. */
  afterFoundMs: 1000,
  /** How many of the latest landings a new observation can change the call on. */
  reviewed: 6,
};

/** How well a card that was covered at once must have been read, to be taken as laid. */
export const GLIMPSE = {
  /** When it alone makes the next card legal, with a trip of its own and without. */
  ownTrip: 0.3,
  sameTrip: 0.5,
  /** When it and the next card both fit the top, as in a race. */
  raced: 0.7,
  /** When it fits the top, but the next card fits neither. It is then read as no other card. */
  plain: 0.88,
  /** The chance of its path from the side pile that makes it a flip. */
  flipped: 0.8,
  /** One hand brings no second card this soon, so a glimpse just before its card is of that card. */
  oneHandMs: 400,
  /** The chance that one seat laid both, above which it was one hand, and below which two. */
  oneHand: 0.9,
  otherHand: 0.3,
  /** Only the clearest are weighed, since every choice among them is tried. */
  mostWeighed: 6,
};

/** Flip or play. Weights are log-odds in favour of a flip, and add up. */
export const FLIP = {
  /** By the quiet before the card. */
  quiet: [
    [500, -6],
    [1200, -3.5],
    [2000, -1.5],
    [3000, -0.2],
    [4000, 0.3],
  ] as Curve,
  prompted: 0.4,
  /** Replaces the above when the other pile has been flipped and this one has not. */
  owed: -1.5,
  /** By the time between two cards on different piles, for both being flips. */
  twin: [
    [200, 2],
    [1000, 0.8],
    [2000, -0.5],
    [4000, -1.5],
  ] as Curve,
  noTwin: -3.2,
  /** How long an ambiguous card waits for its twin. */
  twinMs: 1500,
  /** `fromSidePile` counts as its own log-odds times `path`, within `pathLimits`. */
  path: 1.3,
  pathLimits: [-3.2, 8],
  /** The first card to touch a pile from this long before its side pile went, to this long after... */
  emptiedMs: [450, 1000],
  /** ...has at least this weight for its path. */
  emptied: 6,
  /** A card that was turned there this long before the side pile went counts as that first one. */
  turnedMs: 1500,
  fitsTop: -1.8,
  misfitsTop: 2.8,
  /** A misfit that unseen cards could explain as well. */
  misfitsAfterGap: 1,
  noSideCards: -4,
  /** A legal card less likely than this to be a flip is called a play at once. */
  playAtOnce: 0.25,
  /** An illegal one needs to be less likely than this not to wait for a twin. */
  accuseAtOnce: 0.02,
  /** A card more likely than this to be a flip is called one at once. */
  flipAtOnce: 0.95,
};

export const PROMPT = {
  /** The default quiet before "Both stuck?". */
  stallMs: 4000,
  repeatMs: 10_000,
  /** A proved stall or draw waits this long, for a card that is still in the air. */
  provedMs: 600,
  /** Hands must have been still this long. */
  stillMs: 200,
  /** How long an illegal card may hold up a prompt. */
  takeBackMs: 8000,
  /** From a one-sided flip to the prompt for the other side. */
  flipOtherMs: 1500,
  /** From a side pile going to the call of its last card, at the most. */
  lastFlipMs: 2500,
  /** An unproved draw comes this long after a stall would have been prompted... */
  drawAfterStallMs: 3000,
  /** ...and after this time busy hands no longer hold it up. */
  drawByMs: 11_000,
  /** A longer gap between frames starts the quiet again. */
  frameGapMs: 1000,
  /** A draw pile's place must stay bare this long, with this chance of six cards or more. */
  reminderMs: 1500,
  reminderChance: 0.95,
};

export const WIN = {
  /** The chance of being out that calls a win, by the quiet since the last card. */
  needed: [
    [600, 0.995],
    [1500, 0.98],
    [2400, 0.92],
  ] as Curve,
  /** The least quiet with the winner's draw pile seen to be gone, and without. */
  withDrawPileMs: 600,
  withoutDrawPileMs: 1500,
  /** From here on the referee asks instead, if someone is out with the chance `ask`. */
  askMs: 2800,
  ask: 0.35,
  /** Above this chance, a stall prompt leaves this long for the answer. */
  probably: 0.6,
  answerMs: 4000,
  /** The chance that calls a win once the cards are gathered. */
  gathered: 0.92,
  /** A stall counts as proved only when anyone being out is less likely than this. */
  unlikely: 0.1,
  /** The chance that a win on fewer cards needs. */
  fewerCards: 0.9,
  /** A new legal card this likely to be the winner's shows that the win was wrong. */
  reopenSeat: 0.9,
  /** After a draw, a card this likely to be from a side pile reopens the game. */
  reopenFlip: 0.8,
};

/** Chances and likelihoods behind each player's count. */
export const COUNT = {
  /** Nobody with more cards than this on the scoresheet, doubtful ones aside, can be out. */
  nearTheEnd: 4,
  /** A side pile that went this shortly before the gathering was swept up, not used up. */
  sweptUpMs: 5000,
  /** No seat is ever ruled out further than this. */
  seatFloor: 0.001,
  /** That a called card was none at all. */
  phantom: { play: 0.0003, other: 0.02 },
  /** That the fewest cards that explain a misfit did land unseen: with room for them, and without. */
  unseen: {
    room: 0.92,
    noRoom: 0.05,
    /** One card with no room for it: a hand can lay two, and hide the first. */
    oneInHand: 0.3,
    eachFurther: 0.3,
    underLegal: 0.0003,
    pair: 0.03,
    last: 0.005,
  },
  /** Of a visit to the draw pile by someone who has played nothing since the last one. */
  idleDraw: 0.4,
  /** Of a visit to the draw pile by someone who is out. */
  drawWhenOut: 0.4,
  /** Of a draw pile going, by the cards its owner has left; the last stands for any more. */
  bare: [0.03, 0.06, 0.12, 0.25, 0.55, 1, 0.02],
  /** Of a draw pile still lying there when its owner is out. */
  presentWhenOut: 0.1,
  /** Of another card after somebody went out, by the time since the card before. */
  playsOn: [
    [300, 0.5],
    [1200, 0.1],
    [2500, 0.01],
  ] as Curve,
  /** Of this much quiet while somebody could play. */
  thinking: [
    [0, 1],
    [800, 0.5],
    [1500, 0.25],
    [2500, 0.12],
    [7000, 0.03],
  ] as Curve,
  /** Of this much quiet in a stall with side cards left. */
  notFlipping: [
    [7000, 1],
    [15_000, 0.15],
  ] as Curve,
  /** Of gathering the cards in mid-game. */
  abandoned: 0.03,
};
