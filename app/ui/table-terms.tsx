import { createContext, useContext, useMemo, type ReactNode } from 'react';
import type { DeckStyle } from '@/lib/decks/deck';
import type { Game } from '@/lib/games/game';
import type { Rules } from '@/lib/games/house-rules';
import { gameOf, gameWith } from '@/lib/games/rules';
import { termsOf } from '@/lib/log/terms';
import { TaughtStyle } from '../decks/pictures';

const TermsContext = createContext(termsOf(gameWith().rules.defaults));

export const useTerms = () => useContext(TermsContext);

export const useGame = (): Game => gameOf(useTerms().rules);

interface Props {
  rules: Rules;
  /** A taught deck. */
  deck?: DeckStyle | null;
  children: ReactNode;
}

/** The screens inside it speak of this game, and draw this deck's cards. */
export function TableTerms({ rules, deck = null, children }: Props) {
  const terms = useMemo(() => termsOf(rules, deck?.names), [rules, deck]);
  return (
    <TermsContext value={terms}>
      <TaughtStyle value={deck}>{children}</TaughtStyle>
    </TermsContext>
  );
}
