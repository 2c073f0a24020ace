import { expect, test } from 'vitest';
import { DealChoice } from '../../../lib/tracking/deal-choice';

const row = (y: number, { last = 300, faceDown = true } = {}) =>
  [0, 100, 200, last].map((x, i) => ({
    centre: { x, y },
    size: 100,
    faceDown: faceDown || i === 0 || i === 3,
    strength: 1,
  }));

function chosen() {
  const choice = new DealChoice();
  choice.weigh(row(0), row(0), 0);
  return choice;
}

test('a deal is taken up once it has lain still, and only once', () => {
  const choice = new DealChoice();
  expect(choice.weigh(row(0), [], 0)).toBeNull();
  expect(choice.weigh(row(0), row(0), 400)).toEqual(row(0));
  expect(choice.weigh(row(0), row(0), 800)).toBeNull();
});

test('an untidier row takes over only when it has lasted', () => {
  const [choice, rival] = [chosen(), row(300, { last: 340 })];
  expect(choice.weigh(rival, rival, 1000)).toBeNull();
  expect(choice.weigh(rival, rival, 2000)).toBeNull();
  expect(choice.weigh(rival, rival, 3000)).toEqual(rival);
});

test('it takes over sooner when its centre cards are turned', () => {
  const [choice, rival] = [chosen(), row(300, { last: 340, faceDown: false })];
  choice.weigh(rival, rival, 1000);
  expect(choice.weigh(rival, rival, 1400)).toEqual(rival);
});

test('it takes over at once when a stack of the first has gone', () => {
  const [choice, rival] = [chosen(), row(300, { last: 340 })];
  choice.discredit();
  expect(choice.weigh(rival, rival, 1000)).toEqual(rival);
});
