import { checked } from '@/lib/browser/storage/taught-hexal';
import type { TaughtDeck } from '@/lib/vision/teach/hexal/taught-deck';

/** What the self-check showed, and no more than that. */
export function checkWords(deck: TaughtDeck): { score: string; meaning: string } {
  const [{ right, unsure, wrong }, all] = [deck.check, checked(deck)];
  if (all === 0) return { score: 'Not checked yet', meaning: 'It may or may not read this deck.' };
  const score = `It read ${right} of ${all} new ${all === 1 ? 'card' : 'cards'} right`;
  if (wrong > 0) {
    const meaning = `It was sure of ${wrong} that it had wrong, and that could be a false foul in a game. Teach it again in better light, or use the printed deck.`;
    return { score, meaning };
  }
  if (unsure > 0) {
    const meaning = `It was unsure of ${unsure}, and named none wrongly. In a game, expect to enter some cards yourself, with three taps.`;
    return { score, meaning };
  }
  const meaning =
    'So few cards can’t show that it never slips. Three taps correct any card in a game.';
  return { score, meaning };
}
