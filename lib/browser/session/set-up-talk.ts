import { gameOf } from '../../games/rules';
import { allOf, LOSS_WORDS, type Names, type Terms } from '../../log';
import type { Advice, TableView } from '../../pipeline/table-view';
import { bearingOf, centreOf, minus } from '../../vision/image/geometry';

/** What the camera sees must hold this long to be said. Between games, a shuffle must pass unremarked. */
const STEADY_MS = { first: 1500, later: 20_000 };
/** Time to finish one piece of advice and act on it. */
const APART_MS = 6000;
const REPEAT_MS = 30_000;
const MOST_REPEATS = 2;
/** From the right of the picture, clockwise. The bottom of a slanted camera's picture is nearest to it. */
const SIDES = ['on my right', 'nearest me', 'on my left', 'furthest from me'];

export function adviceWords({ kind, pile }: Advice, terms: Terms, unfound: string): string {
  switch (kind) {
    case 'closer':
      return 'Closer: the cards look small. Move the camera nearer.';
    case 'too-dark':
      return 'Too dark. Turn on a light.';
    case 'flicker':
    case 'shaking':
      return LOSS_WORDS[kind];
    case 'glare':
      return `Glare on ${pile === undefined ? 'the cards' : terms.pile(pile)}. Move the lamp or the camera.`;
    case 'no-deal':
      return unfound;
    case 'other-deck':
      return 'This looks like the other deck. Change the cards, or choose the other game.';
    case 'unsure-deck':
      return 'This deck is hard for me to read.';
  }
}

function setUpWords({ state, stacks, advice }: TableView, terms: Terms): string | null {
  const fault = advice.find(({ kind }) => kind !== 'no-deal');
  if (fault) return adviceWords(fault, terms, '');
  if (state !== 'searching') return null;
  const { length } = stacks;
  if (length === 0) return "I can't see any cards. Point me at the table.";
  const seen = `I can see ${length} ${length === 1 ? 'stack' : 'stacks'}`;
  if (length < gameOf(terms.rules).layouts.handles) return `${seen}. Move me back a little.`;
  return `${seen}, but no ${terms.sought}.`;
}

/** Who sits where, as the camera has it. `names` are by place. */
export function seatWords({ seats, stacks }: TableView, names: Names): string {
  const piles = stacks.filter(({ role }) => role === 'centre').map(({ centre }) => centre);
  if (piles.length === 0 || seats.length !== names.length) return '';
  const turns = seats.map((seat) => bearingOf(minus(seat, centreOf(piles))) / (2 * Math.PI) + 1);
  const sits = (place: number) => `${names[place]} is ${SIDES[Math.round(4 * turns[place]) % 4]}`;
  if (names.length === 2) return `${sits(0)}, and ${sits(1)}.`;
  const past = (place: number) => (turns[place] - turns[0] + 1) % 1;
  const others = [...names.keys()].slice(1).sort((a, b) => past(a) - past(b));
  return `${sits(0)}. Then, clockwise: ${allOf(others.map((place) => names[place]))}.`;
}

/** Talks whoever props the camera through it, and neither chatters nor nags. */
export class SetUpTalk {
  private seen: { words: string | null; since: number; times: number } | null = null;
  private saidAt = -Infinity;

  /** Something else has been said, which advice must not cut off. */
  wait(t: number): void {
    this.saidAt = t;
  }

  /** Takes each view until a game's first card, and returns what to say now. */
  hear(view: TableView, terms: Terms, t: number, isFirstGame: boolean): string | null {
    const words = setUpWords(view, terms);
    if (this.seen?.words !== words) this.seen = { words, since: t, times: 0 };
    const { seen } = this;
    const steady = t - seen.since >= STEADY_MS[isFirstGame ? 'first' : 'later'];
    const due = t - this.saidAt >= (seen.times > 0 ? REPEAT_MS : APART_MS);
    if (!words || !steady || !due || seen.times > MOST_REPEATS) return null;
    seen.times++;
    this.saidAt = t;
    return words;
  }
}
