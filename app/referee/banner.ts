import type { LiveState } from '@/lib/browser/session/live-match';
import { byName, matchWords } from '@/lib/browser/session/narrator';
import { consolation } from '@/lib/coach/praise';
import type { Card } from '@/lib/decks/deck';
import type { Outcome } from '@/lib/games/outcome';
import { customsOf, gameOf } from '@/lib/games/rules';
import {
  callWords,
  emptyHandWords,
  isCardCall,
  likelySeats,
  LOSS_WORDS,
  MARK_WORDS,
  mustGoBack,
  outcomeWords,
  tableAnswer,
  termsOf,
  type Call,
  type CardCall,
  type Correction,
  type Names,
  type PauseCall,
  type Scoresheet,
  type Terms,
} from '@/lib/log';
import type { IconName } from '../ui/icons';

const LIKELY_CARDS = 3;

/** Something the players might say, one tap away. */
export type Answer = { correction: Correction; first?: boolean } & (
  { words: string } | { card: Card }
);

export interface Banner {
  words: string;
  look: 'calm' | 'asking' | 'foul' | 'result';
  icon?: IconName;
  note?: string;
  answers?: Answer[];
}

export const overruling = ({ id }: Call, note = ''): Correction => ({
  type: 'overrule',
  call: id,
  note,
});

const PLAY_ON: Answer = { words: 'Still playing', correction: { type: 'result', outcome: null } };

const declaring = (outcome: Outcome, names: Names): Answer & { words: string } => ({
  words: outcome.type === 'win' ? `${names[outcome.seat]} won` : 'A draw',
  correction: { type: 'result', outcome },
});

/** Every result that the players can set for themselves. */
export const agreedResults = (names: Names, { rules }: Terms) => [
  ...names.map((_, seat) => declaring({ type: 'win', seat, reason: 'agreed' }, names)),
  ...(gameOf(rules).canBeDrawn ? [declaring({ type: 'draw', reason: 'agreed' }, names)] : []),
];

function likelyAnswers(call: CardCall, sheet: Scoresheet, terms: Terms): Answer[] {
  const { id, reason, pile } = call;
  const fine = call.card ? [{ words: 'It’s fine', correction: overruling(call) }] : [];
  const beneath = sheet.piles[pile][sheet.piles[pile].findIndex((laid) => laid.id === id) - 1];
  if (reason === 'flip-or-play') {
    return [
      { words: `It was a ${terms.flip}`, correction: { type: 'as-flip', call: id } },
      ...fine,
    ];
  }
  if (reason === 'maybe-taken-back' && beneath?.card) {
    const words = `The ${terms.shortName(beneath.card)} went back`;
    return [{ words, correction: { type: 'taken-back', call: beneath.id } }, ...fine];
  }
  const doubted = reason === 'unsure-beneath' ? beneath : call;
  const misread = !call.card || reason === 'unsure-card' || reason === 'unsure-beneath';
  if (!misread || !doubted) return fine;
  const cards = doubted.alternatives.slice(0, LIKELY_CARDS);
  return [
    ...cards.map((card): Answer => ({
      card,
      correction: { type: 'card', call: doubted.id, card },
    })),
    ...fine,
  ];
}

function aboutCall(call: Call, words: string, sheet: Scoresheet, terms: Terms): Banner {
  if (mustGoBack(call)) {
    const answers = [{ words: 'Overrule', correction: overruling(call) }];
    return { words, look: call.type === 'foul' ? 'foul' : 'asking', icon: 'flag', answers };
  }
  if (isCardCall(call) && (call.type === 'query' || !call.card)) {
    const note = call.reason === 'unsure-beneath' ? 'Was the card beneath one of these?' : '';
    return {
      words,
      look: 'asking',
      icon: 'question',
      note,
      answers: likelyAnswers(call, sheet, terms),
    };
  }
  return { words, look: isCardCall(call) || call.type === 'take-back' ? 'calm' : 'asking' };
}

/** Asks who laid the latest card on this target that no arm accounts for. */
function whoPlayed({ sheet, names }: LiveState, terms: Terms): Pick<Banner, 'note' | 'answers'> {
  const call = gameOf(sheet.rules).pauses?.uncredited(sheet);
  if (!call) return {};
  return {
    note: `Who played ${call.card ? `the ${terms.name(call.card)}` : 'the unread card'}?`,
    answers: likelySeats(call).map((seat) => ({
      words: names[seat],
      correction: { type: 'seat', call: call.id, seat },
    })),
  };
}

function aboutPause(pause: PauseCall, state: LiveState, terms: Terms): Banner {
  const { names, sheet } = state;
  const playOn: Answer = { words: 'No, play on', correction: overruling(pause) };
  const said = { words: emptyHandWords(pause, names), look: 'asking' } as const;
  if (pause.seat === null) {
    const whose = names.map((words, seat): Answer => ({
      words,
      correction: { type: 'hexal', seat },
    }));
    return { ...said, note: 'Whose?', answers: [...whose, playOn] };
  }
  const next =
    sheet.piles[0].length > 0
      ? { note: 'Refill, move the pile aside and turn a new target.', answers: [playOn] }
      : { note: 'Refill and turn a new target.' };
  return { ...said, ...next, ...whoPlayed(state, terms) };
}

/** "Sam 1, Alex 0." */
export const tallyWords = ({ names, score }: LiveState): string => byName(score.wins, names);

const matchNote = (state: LiveState, atTable: boolean): string =>
  [
    matchWords(state),
    consolation(state.sheet, state.coached, state.names),
    atTable && 'Deal to play again.',
  ]
    .filter(Boolean)
    .join(' ');

function aboutEnding(state: LiveState, atTable: boolean, terms: Terms): Banner | null {
  const { sheet, names } = state;
  const { result, question, mark } = sheet;
  if (mark?.as === 'void')
    return { words: MARK_WORDS.void, look: 'calm', note: atTable ? 'Deal to play again.' : '' };
  if (result?.provisional) {
    const called = sheet.lines.findLast(({ call }) => call.id === result.call)?.call;
    const words = called ? callWords(called, names, terms) : outcomeWords(result, names);
    const confirm: Answer = { words: 'Confirm', correction: { type: 'confirm' }, first: true };
    return { words, look: 'asking', icon: 'question', answers: [confirm, PLAY_ON] };
  }
  if (result) {
    const note = `${mark?.as === 'friendly' ? 'A friendly. ' : ''}${matchNote(state, atTable)}`;
    return { words: outcomeWords(result, names), look: 'result', note };
  }
  if (question) {
    const likely = question.likely.map((outcome, i) => ({
      ...declaring(outcome, names),
      first: i === 0,
    }));
    const words = callWords(question, names, terms);
    return { words, look: 'asking', icon: 'question', answers: [...likely, PLAY_ON] };
  }
  if (!sheet.gathered) return null;
  const words = 'The cards were gathered. How did it end?';
  return { words, look: 'asking', answers: agreedResults(names, terms) };
}

function aboutAnnouncement({ sheet, announcement }: LiveState, terms: Terms): Banner {
  const { words = '', call: announced } = announcement ?? {};
  const line = sheet.lines.findLast(({ call }) => call.id === announced?.id);
  if (line && line.status !== 'stands') return { words: 'Play on.', look: 'calm' };
  if (!line) return { words, look: 'calm' };
  const banner = aboutCall(line.call, words, sheet, terms);
  return announcement?.gentle && banner.icon ? { ...banner, look: 'asking', icon: 'bulb' } : banner;
}

/** What the referee is saying now, and what the players are likely to answer. */
export function bannerFor(state: LiveState, source: 'camera' | 'video' | 'ended'): Banner {
  const { sheet, paused } = state;
  const terms = termsOf(state.rules, state.deck?.names);
  const ending = aboutEnding(state, source === 'camera', terms);
  const withTableAnswer = (banner: Banner, call: Call | null): Banner => {
    const answer = source === 'camera' && tableAnswer(sheet, call, state.names, terms);
    return answer && banner.answers
      ? { ...banner, note: `${answer} ${banner.note ?? ''}`.trim() }
      : banner;
  };
  if (ending) return withTableAnswer(ending, null);
  if (source === 'ended')
    return { words: `The video ended before the ${terms.game} did.`, look: 'calm' };
  // A paused video keeps its call on show: that is what it was paused for.
  if (paused && source === 'camera') return { words: 'Paused.', look: 'asking', icon: 'pause' };
  if (sheet.lost) return { words: LOSS_WORDS[sheet.lost], look: 'asking', icon: 'blind' };
  if (sheet.pause && !sheet.pendingFoul) return aboutPause(sheet.pause, state, terms);
  const banner = aboutAnnouncement(state, terms);
  if (sheet.pendingFoul && !banner.answers) {
    const { pendingFoul: foul } = sheet;
    const reminded = state.announcement?.call?.reason === 'card-waits';
    const words = reminded ? banner.words : callWords(foul, state.names, terms);
    return aboutCall(foul, words, sheet, terms);
  }
  const slap = customsOf(state.rules).slap && sheet.counted && sheet.cardsLeft.includes(0);
  if (banner.look === 'calm')
    return {
      ...banner,
      ...(slap && { note: 'Slap the piles to win.' }),
      ...whoPlayed(state, terms),
    };
  return withTableAnswer(banner, state.announcement?.call ?? null);
}
