import type { LiveState } from '@/lib/browser/live-match';
import { rankName } from '@/lib/games/card-names';
import type { Card } from '@/lib/games/cards';
import type { Outcome } from '@/lib/games/speed/outcome';
import type { Call, CardCall, Correction, Names, Scoresheet } from '@/lib/referee';
import { callWords, isCardCall, LOSS_WORDS, mustGoBack, outcomeWords } from '@/lib/referee';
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
export const agreedResults = (names: Names) => [
  ...names.map((_, seat) => declaring({ type: 'win', seat, reason: 'agreed' }, names)),
  declaring({ type: 'draw', reason: 'agreed' }, names),
];

function likelyAnswers(call: CardCall, sheet: Scoresheet): Answer[] {
  const { id, reason, pile } = call;
  const fine = call.card ? [{ words: 'It’s fine', correction: overruling(call) }] : [];
  const beneath = sheet.piles[pile][sheet.piles[pile].findIndex((laid) => laid.id === id) - 1];
  if (reason === 'flip-or-play') {
    return [{ words: 'It was a flip', correction: { type: 'as-flip', call: id } }, ...fine];
  }
  if (reason === 'maybe-taken-back' && beneath?.card) {
    const words = `The ${rankName(beneath.card)} went back`;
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

function aboutCall(call: Call, words: string, sheet: Scoresheet): Banner {
  if (mustGoBack(call)) {
    const answers = [{ words: 'Overrule', correction: overruling(call) }];
    return { words, look: call.type === 'foul' ? 'foul' : 'asking', icon: 'flag', answers };
  }
  if (isCardCall(call) && (call.type === 'query' || !call.card)) {
    const note = call.reason === 'unsure-beneath' ? 'Was the card beneath one of these?' : '';
    return { words, look: 'asking', icon: 'question', note, answers: likelyAnswers(call, sheet) };
  }
  return { words, look: isCardCall(call) || call.type === 'take-back' ? 'calm' : 'asking' };
}

function matchNote({ names, score, rules }: LiveState, atTable: boolean): string {
  const tally = `${names[0]} ${score.wins[0]}, ${names[1]} ${score.wins[1]}.`;
  const taken = score.winner === null ? '' : ` ${names[score.winner]} takes the match.`;
  const next = atTable ? ' Deal to play again.' : '';
  return ((rules.winsNeeded > 1 ? tally + taken : '') + next).trim();
}

function aboutEnding(state: LiveState, atTable: boolean): Banner | null {
  const { sheet, names } = state;
  const { result, question } = sheet;
  if (result?.provisional) {
    const called = sheet.lines.findLast(({ call }) => call.id === result.call)?.call;
    const words = called ? callWords(called, names) : outcomeWords(result, names);
    const confirm: Answer = { words: 'Confirm', correction: { type: 'confirm' }, first: true };
    return { words, look: 'asking', icon: 'question', answers: [confirm, PLAY_ON] };
  }
  if (result) {
    return { words: outcomeWords(result, names), look: 'result', note: matchNote(state, atTable) };
  }
  if (question) {
    const likely = question.likely.map((outcome, i) => ({
      ...declaring(outcome, names),
      first: i === 0,
    }));
    const words = callWords(question, names);
    return { words, look: 'asking', icon: 'question', answers: [...likely, PLAY_ON] };
  }
  if (!sheet.gathered) return null;
  const words = 'The cards were gathered. How did it end?';
  return { words, look: 'asking', answers: agreedResults(names) };
}

/** What the referee is saying now, and what the players are likely to answer. */
export function bannerFor(state: LiveState, source: 'camera' | 'video' | 'ended'): Banner {
  const { sheet, paused, announcement } = state;
  const ending = aboutEnding(state, source === 'camera');
  if (ending) return ending;
  if (source === 'ended') return { words: 'The video ended before the game did.', look: 'calm' };
  // A paused video keeps its call on show: that is what it was paused for.
  if (paused && source === 'camera') return { words: 'Paused.', look: 'asking', icon: 'pause' };
  if (sheet.lost) return { words: LOSS_WORDS[sheet.lost], look: 'asking', icon: 'blind' };
  const { words = '', call: announced } = announcement ?? {};
  const line = sheet.lines.findLast(({ call }) => call.id === announced?.id);
  if (line && line.status !== 'stands') return { words: 'Play on.', look: 'calm' };
  if (!line) return { words, look: 'calm' };
  const banner = aboutCall(line.call, words, sheet);
  return announcement?.gentle && banner.icon ? { ...banner, look: 'asking', icon: 'bulb' } : banner;
}
