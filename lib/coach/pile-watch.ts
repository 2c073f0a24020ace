import type { Card } from '../decks/deck';
import { judgedPart } from '../decks/list';
import { note, type Reply } from '../games/replies';
import { goesOn, verdictOn } from '../games/rules';
import type { Step } from '../games/tasks';
import { READING } from '../log/doubts';
import { capital } from '../log/phrases';
import { stepDone, type CardLesson, type RealPile } from './card-lesson';
import { cardAt, isRead, spotAt, UNCLEAR_MS, type Spot } from './spots';

export const SHOW_AGAIN = 'I can’t see that card well. Can you show me again?';
export const PILE_LOST = 'I can’t see the pile. Can you move it into the picture?';
const LOST_MS = 6000;

const saying = (lesson: CardLesson, said: Reply): CardLesson =>
  said.words === lesson.said.words ? lesson : { ...lesson, said };

const withPile = (lesson: CardLesson, index: number, pile: RealPile): CardLesson => ({
  ...lesson,
  piles: lesson.piles.toSpliced(index, 1, pile),
});

/** Asks once for a better look at a pile. */
function askingAbout(lesson: CardLesson, index: number, words: string): CardLesson {
  const pile = lesson.piles[index];
  if (pile.asked) return lesson;
  return { ...withPile(lesson, index, { ...pile, asked: true }), said: note(words) };
}

function pileAt({ centre, state, suitConfidence }: Spot, top: Card, t: number): RealPile {
  const calm = { touched: false, glimpsed: false, asked: false, stray: null };
  const sureSuit = suitConfidence >= READING.sure;
  return { centre, top, sure: state === 'sure', sureSuit, seenAt: t, ...calm };
}

/** The lesson after one more look at the table. `spots` come most central first. */
export function watchTable(lesson: CardLesson, spots: readonly Spot[], t: number): CardLesson {
  const step = lesson.steps.at(lesson.at);
  if (!step || step.goal === 'tap') return lesson;
  if ('count' in step) {
    const seen = spots
      .filter(isRead)
      .filter(({ face }) => (face === 'back') === (step.goal === 'backs'));
    return seen.length >= step.count ? stepDone(lesson, 'That’s it!') : lesson;
  }
  if (step.goal === 'start' || step.goal === 'second-pile') return findPile(lesson, step, spots, t);
  return lesson.piles.reduce(
    (now, _, index) => (now.at === lesson.at ? watchPile(now, index, spots, t) : now),
    lesson,
  );
}

function findPile(lesson: CardLesson, step: Step, spots: readonly Spot[], t: number): CardLesson {
  const kept = step.goal === 'start' ? [] : lesson.piles;
  const free = spots.filter((spot) => !kept.some(({ centre }) => spotAt([spot], centre)));
  for (const spot of free) {
    const card = cardAt(spot);
    if (!card || ('rank' in step && step.rank && step.rank !== judgedPart(card))) continue;
    const piles = [...kept, pileAt(spot, card, t)];
    return stepDone({ ...lesson, piles }, `I see ${lesson.talk.a(card)}.`);
  }
  if (free.some(({ state }) => state === 'unclear')) return saying(lesson, note(SHOW_AGAIN));
  const other = free.map(cardAt).find((card) => card && card !== lesson.piles[0]?.top);
  return other ? saying(lesson, note(`I see ${lesson.talk.a(other)}. ${step.ask}`)) : lesson;
}

function watchPile(lesson: CardLesson, index: number, spots: readonly Spot[], t: number) {
  const { rules } = lesson;
  const before = lesson.piles[index];
  const spot = spotAt(spots, before.centre) ?? spots.find((moved) => cardAt(moved) === before.top);
  if (!spot) {
    const hidden = withPile(lesson, index, { ...before, touched: true });
    return t - before.seenAt > LOST_MS ? askingAbout(hidden, index, PILE_LOST) : hidden;
  }

  const card = cardAt(spot);
  const sameRank = card && judgedPart(card) === judgedPart(before.top);
  // A suit that flickers with no hand near is a misreading, not a twin.
  const sureSuits = before.sureSuit && spot.suitConfidence >= READING.sure;
  const twin = card !== before.top && sureSuits && before.touched;
  if (card && sameRank && !twin) return topShows(lesson, index, pileAt(spot, card, t));

  const { face } = spot;
  const fitting = face !== 'back' && face !== before.top && goesOn(face, before.top, rules);
  const pile = {
    ...before,
    seenAt: t,
    touched: before.touched || spot.covered || spot.stillSince === t,
    glimpsed: before.glimpsed || fitting,
  };
  const watched = withPile(lesson, index, pile);
  if (card) return cardLanded(watched, index, spot, card, t);
  if (isRead(spot)) return askingAbout(watched, index, 'That card is face down. Turn it over.');
  return spot.state === 'unclear' ? askingAbout(watched, index, SHOW_AGAIN) : watched;
}

/** The pile is as it was: nothing has happened, or a card has gone back. */
function topShows(lesson: CardLesson, index: number, now: RealPile): CardLesson {
  const { stray, sure, sureSuit, top } = lesson.piles[index];
  if (stray?.card === now.top) return lesson;
  const known = sureSuit && { top, sureSuit };
  const calm = withPile(lesson, index, { ...now, ...known, sure: sure || now.sure });
  const takes = lesson.talk.takes(now.top);
  if (stray) {
    const mistakes = stray.mistake ? [...lesson.mistakes, stray.mistake] : lesson.mistakes;
    return { ...calm, mistakes, said: note(`Good. Try again. ${takes}`) };
  }
  const { ask } = lesson.steps[lesson.at];
  const answered = lesson.piles[index].asked;
  return answered ? { ...calm, said: note(`I see ${lesson.talk.the(now.top)}. ${ask}`) } : calm;
}

/** Whether a card that fits is also the one that the step asks for. */
function isAsked(step: Step, card: Card, top: Card): boolean {
  if (step.goal !== 'play') return false;
  if (step.rank) return step.rank === judgedPart(card);
  return step.wants?.(card, top) ?? true;
}

function cardLanded(lesson: CardLesson, index: number, spot: Spot, card: Card, t: number) {
  const pile = lesson.piles[index];
  const step = lesson.steps[lesson.at];
  const { goal } = step;
  const landed = withPile(lesson, index, pileAt(spot, card, t));
  if (goal === 'flip')
    return stepDone(landed, `${capital(lesson.talk.a(card))}! A flip can be any card.`);
  // The cards beneath went unseen, so nothing here is a mistake.
  if (step.goal === 'run') {
    const seen = `I see ${lesson.talk.a(card)} on top.`;
    return verdictOn(card, pile.top, lesson.rules).gap <= step.cards
      ? stepDone(landed, seen)
      : { ...landed, said: note(`${seen} ${step.ask}`) };
  }

  const tops = lesson.piles.map(({ top }) => top);
  const answer = lesson.talk.explain(card, pile.top, tops);
  const back = `${answer.words} Take ${lesson.talk.the(card)} back.`;
  if (goal === 'twin' && judgedPart(card) === judgedPart(pile.top)) {
    if (answer.mood === 'right') return stepDone(landed, answer.words);
    // The learner was asked to try it, so it is no mistake.
    const tried = withPile(lesson, index, { ...pile, stray: { card } });
    return { ...stepDone(tried), said: note(back) };
  }
  if (answer.mood === 'right') {
    if (isAsked(step, card, pile.top)) return stepDone(landed, `Yes! ${answer.words}`);
    // A rank is asked for on one top card, which the step before puts there again.
    const at = 'rank' in step ? lesson.at - 1 : lesson.at;
    const words = `${answer.words} That fits, but it’s not what I asked for.`;
    return { ...landed, at, said: note(`${words} ${lesson.steps[at].ask}`) };
  }

  if (pile.stray && judgedPart(pile.stray.card) === judgedPart(card)) return lesson;
  if (spot.state !== 'sure') {
    return t - spot.stillSince >= UNCLEAR_MS ? askingAbout(lesson, index, SHOW_AGAIN) : lesson;
  }
  // The card beneath may not be the one the coach knows, so it goes on from this one.
  if (!pile.sure || pile.glimpsed || !pile.touched) {
    const takes = lesson.talk.takes(card);
    return { ...landed, said: note(`I lost track. Now I see ${lesson.talk.a(card)}. ${takes}`) };
  }
  const stray = { card, mistake: answer.mistake };
  const said: Reply = { mood: 'wrong', words: back };
  return { ...withPile(lesson, index, { ...pile, stray }), said };
}
