import type { AnyCard } from '@/lib/games/any-game';
import { parseCard } from '@/lib/games/card-names';
import { parseHexalCard } from '@/lib/games/hexal/card-names';
import { isHexalCard } from '@/lib/games/hexal/cards';
import { CardPicker } from './card-picker';
import { useDeckStyle } from './hexal-card';
import { HexalPicker } from './hexal-picker';
import { useTerms } from './table-terms';
import { TypedCard } from './typed-card';

const STANDARD = { parse: parseCard, examples: '10h, TH, 10♥ or ten of hearts' };
const HEXAL = { parse: parseHexalCard, examples: 'blue pinwheel 5' };

interface Props {
  value: AnyCard | null;
  /** It may be typed too. */
  typed?: boolean;
  onPick: (card: AnyCard) => void;
}

/** Any card of the game in hand: a standard one in one tap, and a Hexal card in three. */
export function CardEntry({ value, typed, onPick }: Props) {
  const { hexal } = useTerms();
  const { ours } = useDeckStyle();
  return (
    <>
      {typed && ours && <TypedCard {...(hexal ? HEXAL : STANDARD)} onPick={onPick} />}
      {hexal ? (
        <HexalPicker value={value && isHexalCard(value) ? value : null} onPick={onPick} />
      ) : (
        <CardPicker value={value && !isHexalCard(value) ? value : null} onPick={onPick} />
      )}
    </>
  );
}
