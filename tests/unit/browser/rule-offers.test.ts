import { beforeEach, expect, test, vi } from 'vitest';
import { chooseRules, chosenRules } from '@/lib/browser/session/chosen-table';
import { RuleOffers } from '@/lib/browser/session/rule-offers';
import { settings } from '@/lib/browser/storage/settings';
import { DEFAULT_RULES } from '@/lib/games/speed';
import { SPEED } from '@/lib/games/speed/game';
import { storageOf } from './local-storage';
import { scriptedTable } from './table-script';

beforeEach(() => {
  vi.stubGlobal('window', { localStorage: storageOf() });
  settings.reload();
});

/** A refereed sitting. Each deal turns up a five on the left and a queen on the right. */
function sitting() {
  const { keeper, table, deal } = scriptedTable(chosenRules);
  const said = [];
  const offers = new RuleOffers(
    () => keeper.standing(),
    (words) => (said.push(words), () => {}),
  );
  const shown = () => (offers.follow(), offers.shown.get());
  /** One player lays these cards on the left pile, and nobody takes any back. */
  function game(cards, ...corrections) {
    deal();
    for (const card of cards.split(' ')) {
      table.play(card, 0, 0);
      table.wait(1500);
      expect(shown(), 'nothing is offered during play').toBeNull();
    }
    for (const correct of corrections) keeper.correct(correct(keeper.standing().sheet));
    keeper.correct({ type: 'result', outcome: { type: 'win', seat: 0, reason: 'agreed' } });
    return shown();
  }
  return { keeper, table, deal, offers, said, shown, game };
}

const TWINS = '5C 6C 6D 7D 7S 8S';

test.each([
  ['equal-ranks', {}, TWINS],
  ['runs', {}, '7C 8C TC JC KC AC'],
  ['wrap', { noWrap: true }, '4C 3C 2C AC KC QC KD AD 2D AH KH QH'],
])(
  '%s is offered after the game, and one tap makes it the next game’s rule',
  (id, rules, cards) => {
    chooseRules(SPEED, rules);
    const { game, offers, keeper, said } = sitting();
    expect(game(cards)).toMatchObject({ offer: { id }, when: 'From the next game.' });
    offers.accept();
    expect(offers.shown.get().accepted).toBe(true);
    expect(game(cards)).toBeNull();
    expect(keeper.standing().sheet.lines.filter(({ call }) => call.type === 'foul')).toEqual([]);
    expect(said).toHaveLength(1);
  },
);

test('fouls add up over games, and other fouls count for nothing', () => {
  const { game } = sitting();
  expect(game('joker 6C TC JC 3C 4C 9C 8C')).toBeNull();
  expect(game('6C joker 9D TD').offer.id).toBe('jokers');
});

test('a foul that was taken back or misread is no habit, but one that was overruled is', () => {
  const lastFoul = ({ lines }) => lines.findLast(({ call }) => call.type === 'foul').call.id;
  const after = (correction) =>
    sitting().game(TWINS, (sheet) => ({ ...correction, call: lastFoul(sheet) }));
  expect(after({ type: 'taken-back' })).toBeNull();
  expect(after({ type: 'card', card: '6S' })).toBeNull();
  expect(after({ type: 'overrule', note: '' }).offer.id).toBe('equal-ranks');
});

test('a match keeps its rules, and the offer says so', () => {
  chooseRules(SPEED, { winsNeeded: 2 });
  const { game, offers, keeper } = sitting();
  expect(game(TWINS).when).toBe('From the next match. This one keeps its rules.');
  offers.accept();
  expect([game(TWINS), keeper.standing().rules.equalRanks]).toEqual([null, false]);
  expect([game(TWINS), keeper.standing().rules.equalRanks]).toEqual([null, true]);
});

test('an ignored offer is spoken once, and a declined one never comes back', () => {
  const { game, offers, said, shown } = sitting();
  game(TWINS);
  expect([game(TWINS).offer.id, said.length]).toEqual(['equal-ranks', 1]);
  offers.decline();
  expect([shown(), game(TWINS), sitting().game(TWINS)]).toEqual([null, null, null]);
  expect(settings.get().rules).toEqual(DEFAULT_RULES);
});

test('runs are offered for cards that went down together or unseen, unless runs were allowed', () => {
  const line = (type, reason) => ({
    call: { type, reason, evidence: {} },
    status: 'stands',
    playedOver: type === 'foul',
  });
  const lines = [
    line('foul', 'two-at-once'),
    line('query', 'unseen-card'),
    line('query', 'unseen-card'),
  ];
  const offered = (rules) => SPEED.rules.offers([{ rules, lines }]).map(({ id }) => id);
  expect([offered({}), offered({ runs: true })]).toEqual([['runs'], []]);
});
