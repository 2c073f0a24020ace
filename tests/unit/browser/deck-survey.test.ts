import { describe, expect, it } from 'vitest';
import { DeckSurvey, looksOf } from '../../../lib/browser/worker/deck-survey';
import type { Card } from '../../../lib/decks/deck';
import { STANDARD_CARDS } from '../../../lib/decks/standard/cards';
import { square } from '../../../lib/vision/image/geometry';
import type { Reading } from '../../../lib/vision/read/reading';

/** The card `truth` lying at `x`, which the reader takes for `guess`. */
const seen = (truth: Card, x: number, guess = truth, sure = true) =>
  ({
    state: sure ? 'card' : 'unsure',
    card: sure ? guess : null,
    likely: [guess],
    outline: square({ x, y: 100 }, 50),
    look: Float32Array.from(STANDARD_CARDS, (card) => +(card === truth)),
  }) as Reading;

function surveyOf(...frames: Reading[][]) {
  const survey = new DeckSurvey();
  for (const frame of frames) survey.notice(frame);
  return survey;
}
const atRest = (...readings: Reading[]) => [readings, readings, readings];
const cardsOf = (survey: DeckSurvey) => survey.specimens.map(({ card }) => card);

describe('DeckSurvey', () => {
  it('takes each card once it lies still, and only once', () => {
    const survey = surveyOf(
      [seen('2C', 0)],
      [seen('2C', 60)],
      ...atRest(seen('7H', 100), seen('8H', 300)),
      ...atRest(seen('9S', 100), seen('8H', 400)),
    );
    expect(cardsOf(survey)).toEqual(['7H', '8H', '9S']);
  });

  it('asks about an unsure card, and about a second card read as the first', () => {
    const survey = surveyOf(
      ...atRest(seen('KH', 100), seen('JD', 300, 'QD', false)),
      ...atRest(seen('KD', 100, 'KH'), seen('JD', 300, 'QD', false)),
    );
    expect(cardsOf(survey)).toEqual(['KH', null, null]);

    survey.name(1, 'JD');
    survey.name(2, 'skipped');
    expect(looksOf(survey.specimens).map(({ card }) => card)).toEqual(['KH', 'JD']);
  });

  it('takes two jokers that look different, and asks about a third', () => {
    const jokers = ['2C', '3C', '4C'].map((design, i) => seen(design, 200 * i, 'joker'));
    expect(cardsOf(surveyOf(...atRest(...jokers)))).toEqual(['joker', 'joker', null]);
  });

  it('asks nothing about backs, and lets one be named a joker', () => {
    const backs = ['2C', '3C'].map((design, i) => seen(design, 200 * i, '9D', false));
    const survey = surveyOf(...atRest(...backs.map((back) => ({ ...back, state: 'back' }))));
    expect(cardsOf(survey)).toEqual(['skipped', 'skipped']);

    survey.name(1, 'joker');
    expect(looksOf(survey.specimens)).toEqual([{ card: 'joker', look: backs[1].look }]);
  });
});
