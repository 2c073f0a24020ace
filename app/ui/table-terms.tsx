import { createContext, useContext, useMemo, type ReactNode } from 'react';
import type { AnyRules } from '@/lib/games/any-game';
import type { DeckStyle } from '@/lib/games/hexal/card-names';
import { SPEED_TERMS, termsOf } from '@/lib/log/terms';
import { HexalDeckStyle } from './hexal-card';

const TermsContext = createContext(SPEED_TERMS);

export const useTerms = () => useContext(TermsContext);

interface Props {
  rules: AnyRules;
  /** A bought Hexal deck. */
  deck?: DeckStyle | null;
  children: ReactNode;
}

/** The screens inside it speak of this game, and draw this deck's cards. */
export function TableTerms({ rules, deck = null, children }: Props) {
  const terms = useMemo(() => termsOf(rules, deck), [rules, deck]);
  return (
    <TermsContext value={terms}>
      <HexalDeckStyle value={deck}>{children}</HexalDeckStyle>
    </TermsContext>
  );
}
