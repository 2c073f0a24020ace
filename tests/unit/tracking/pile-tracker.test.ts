import { expect, test } from 'vitest';
import { Pile } from './pile';

const withSeven = () => new Pile().lay('7H', 0, 0);

test('a laid card lands once, and goes to the seat whose arm brought it', () => {
  const pile = withSeven().lay('8S', 1, 12).show('8S', { x: 12 });
  expect(pile.story).toEqual(['7H', '8S']);
  expect(pile.lastLanding.seats[1]).toBeGreaterThan(0.95);
  expect(pile.lastLanding).toMatchObject({ visits: 1, sameTrip: false });
});

test('a card lands as soon as it stays behind a hand that is leaving', () => {
  const pile = withSeven().reach(1).show('8S', { x: 12, cover: 0.4 });
  expect(pile.story).toEqual(['7H']);
  expect(pile.show('8S', { x: 12, cover: 0.1 }).story).toEqual(['7H', '8S']);
});

test('a card held over the pile and withdrawn is no play', () => {
  const pile = withSeven().reach(1);
  for (let i = 0; i < 8; i++) pile.show('2C', { x: 20, cover: 0.2 });
  expect(pile.leave().show('7H').show('7H').story).toEqual(['7H']);
});

test('a passing hand, a nudge and a doubtful misreading are no play', () => {
  const pile = withSeven().reach(0).show('7H', { cover: 0.5 }).leave().show('7H', { x: 30 });
  expect(pile.show('9H', { x: 30, lead: 2 }).show('7H', { x: 30 }).story).toEqual(['7H']);
});

test('the card beneath showing again is a removal, but another seven is a play', () => {
  const taken = withSeven().lay('2C', 1, 12).reach(1).leave().show('7H');
  expect(taken.story).toEqual(['7H', '2C', 'removed']);
  expect(withSeven().lay('8S', 1, 12).lay('7D', 0, 0).story).toEqual(['7H', '8S', '7D']);
});

test('a card that is buried before its hand is seen to leave still lands', () => {
  const pile = withSeven().reach(0);
  pile.show('8S', { x: 12, cover: 0.3 }).show('8S', { x: 12, cover: 0.3 }).lay('9D', 1, -12);
  expect(pile.story).toEqual(['7H', '8S', '9D']);
});

test('a card read once under a hand is passed on as a glimpse, and is uncovered by a take-back', () => {
  const pile = withSeven().reach(0).show('8S', { x: 12, cover: 0.3 }).lay('8D', 1, -8);
  expect(pile.story).toEqual(['7H', '8D']);
  expect(pile.lastLanding.glimpsed).toMatchObject([{ card: '8S' }]);
  pile.reach(1).leave().show('8S', { x: 12 });
  expect(pile.story).toEqual(['7H', '8D', 'removed', '8S']);
});

test('a card that stops beside the pile is no glimpse', () => {
  const pile = withSeven().reach(0).show('8S', { x: 60, cover: 0.1 }).lay('8D', 1, -8);
  expect(pile.lastLanding.glimpsed).toBeUndefined();
});

test('trips that showed no card are counted, so that a missed card is not taken for a foul', () => {
  const pile = withSeven().reach(0).leave().lay('9D', 1, 12);
  expect(pile.lastLanding).toMatchObject({ card: '9D', visits: 2 });
});

test('a card that never reads well is reported with its doubt', () => {
  const pile = withSeven().reach(1).leave();
  for (let i = 0; i < 6; i++) pile.show('8S', { x: 25, lead: 3 });
  expect(pile.story).toEqual(['7H', '8S']);
  expect(pile.lastLanding.rankConfidence).toBeLessThan(0.8);
});

test('a card that is misread under fingers and then read well is one card, laid when first seen', () => {
  const pile = withSeven().reach(1).show('9S', { x: 20, cover: 0.4, lead: 3 });
  pile.show('8S', { x: 20, cover: 0.4 }).leave().show('8S', { x: 20 });
  expect(pile.story).toEqual(['7H', '8S']);
  expect(pile.lastLanding.glimpsed).toBeUndefined();
});

test('two cards that one hand lays in different places are told apart', () => {
  const pile = withSeven().reach(1).show('8S', { x: 20, cover: 0.3 });
  pile.show('9S', { x: 0, cover: 0.3 }).leave().show('9S', { x: 0 });
  expect(pile.lastLanding).toMatchObject({
    card: '9S',
    glimpsed: [{ card: '8S' }],
  });
});

test('a card is in doubt until a hand is seen to let go of it', () => {
  expect(withSeven().lastLanding.mayBeHeld).toBeUndefined();
  const held = withSeven().reach(1).show('2C', { x: 20 }).show('2C', { x: 20 });
  expect(held.lastLanding).toMatchObject({ card: '2C', mayBeHeld: true });
});

test('an arm that fades from sight after keeping still has not let go of its card', () => {
  const after = (frames: number) =>
    withSeven().reach(1).show('2C', { x: 20 }).wait(frames).leave().show('2C', { x: 20 });
  expect(after(2).lastLanding).not.toHaveProperty('mayBeHeld');
  expect(after(20).lastLanding).toMatchObject({ card: '2C', mayBeHeld: true });
});

test('a card that leaves with its hand is removed, though the pile then looks unchanged', () => {
  const pile = withSeven().reach(1).show('2C', { x: 20, cover: 0.3 });
  pile.show('2C', { x: 20, cover: 0.1 }).leave().show('7H', { changed: 0 });
  expect(pile.story).toEqual(['7H', '2C', 'removed']);
});

test('a trip that showed no card is put down to the seat that made it', () => {
  const pile = withSeven().reach(0).leave().lay('9D', 1, 12);
  expect(pile.lastLanding.unseenSeats![0]).toBeGreaterThan(0.7);
});

test('a changed pile that reads doubtfully as its top card may hold another', () => {
  const pile = withSeven().reach(0).leave();
  pile.show('7H', { lead: 5, changed: 0.5 }).show('7H', { lead: 5, changed: 0.5 });
  expect(pile.lay('7D', 1, 12).lastLanding).toMatchObject({ card: '7D', visits: 2 });
});
