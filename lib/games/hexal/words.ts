import { hexalCardName, valueName } from '../../decks/hexal/card-names';
import { sharedAttributes } from '../../decks/hexal/cards';
import { capital } from '../../log/phrases';
import type { Words } from '../game';

export const HEXAL_WORDS: Words = {
  game: 'round',
  flip: 'target',
  aFlip: 'a new target',
  pile: () => 'the pile',
  ready: 'Watching.',
  sought: 'target: a Hexal card must be turned up near the middle of the picture',
  laid({ type, reason, card, on }, values) {
    const shared = type === 'play' && on ? sharedAttributes(card, on) : [];
    const said = shared.map((part) => valueName(card, part, values)).join(', ');
    const fault = reason === 'no-match' ? ' matches nothing' : '';
    return capital(said || hexalCardName(card, values)) + fault;
  },
  check: () => 'Check that it matches.',
  // Better to name nobody than the neighbour.
  accusedSeat: 0.9,
  playsAloud: true,
};

export const HEXAL_REASONS = {
  legal: {
    'same-colour': "It shares the target's colour.",
    'same-shape': "It shares the target's shape.",
    'same-number': "It shares the target's number.",
  },
  illegal: { 'no-match': "A card must share the target's colour, shape or number." },
};
