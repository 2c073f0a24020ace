import type { ReactNode } from 'react';
import type { Card } from '@/lib/decks/deck';
import { RANK_NAMES, rankIndex } from '@/lib/decks/standard/card-names';
import { JOKER, rankOf, RANKS, type Rank } from '@/lib/decks/standard/cards';
import type { HouseRules } from '@/lib/games/speed';
import { fittingRanks } from '@/lib/games/speed/coach/ranks';
import { Icon } from '../../ui/icons';

interface Props {
  top: Card | null;
  rules: HouseRules;
}

/** The top card's rank is a white card, and those that fit it are big and gold. */
function Token({ rank, top, rules }: Props & { rank: Rank }) {
  const look =
    top && rank === rankOf(top)
      ? 'rounded-md bg-white text-black'
      : top && fittingRanks(top, rules).includes(rank)
        ? 'scale-115 rounded-full bg-accent text-on-accent'
        : 'scale-85 rounded-full border border-line bg-surface';
  return (
    <span className={`grid size-[1.75em] place-items-center font-bold transition ${look}`}>
      {rankIndex(rank)}
    </span>
  );
}

/** The number cards in a row, or the picture cards when the pile began with `first` among them. */
export function RankLine({ first, ...pile }: Props & { first: Card }) {
  const ranks = 'TJQK'.includes(rankOf(first)) ? RANKS.slice(7) : RANKS.slice(1, 10);
  return (
    <div
      role="img"
      aria-label={`In order: ${ranks.map((rank) => RANK_NAMES[rank]).join(', ')}`}
      className="flex justify-center gap-[0.12em] text-lg sm:gap-[0.3em] sm:text-3xl short:text-lg"
    >
      {ranks.map((rank) => (
        <Token key={rank} rank={rank} {...pile} />
      ))}
    </div>
  );
}

/** All the ranks in a ring, the ace at the top, or with a gap there when they don't wrap. `className` gives it its width. */
export function RankWheel(props: Props & { className: string; children?: ReactNode }) {
  const { className, children, ...pile } = props;
  const gap = pile.rules.noWrap ? 1 : 0;
  return (
    <div
      className={`@container relative grid aspect-square shrink-0 place-items-center ${className}`}
    >
      <div
        role="img"
        aria-label={
          gap
            ? 'The ranks from ace to king. King and ace don’t meet.'
            : 'The ranks in a ring. The ace sits between the king and the two.'
        }
        className="absolute inset-[8%] text-[8.2cqw]"
      >
        {gap > 0 && <Icon name="close" className="absolute top-0 left-1/2 -translate-1/2" />}
        {RANKS.map((rank, i) => {
          const angle = ((i + gap) / (RANKS.length + gap)) * 2 * Math.PI;
          const [left, top] = [Math.sin(angle), -Math.cos(angle)].map(
            (part) => `${(50 + 50 * part).toFixed(1)}%`,
          );
          return (
            <span key={rank} className="absolute -translate-1/2" style={{ left, top }}>
              <Token rank={rank} {...pile} />
            </span>
          );
        })}
      </div>
      {children}
    </div>
  );
}

/** The ranks that a pile takes, to be read from across the table. */
export function FittingRanks({ top, rules }: { top: Card; rules: HouseRules }) {
  const ranks = fittingRanks(top, rules);
  const [names, signs] =
    top === JOKER
      ? [['any card'], ['any']]
      : [ranks.map((rank) => RANK_NAMES[rank]), ranks.map(rankIndex)];
  return (
    <span
      role="img"
      aria-label={`takes ${names.join(' or ')}`}
      className="flex justify-center gap-[0.2em]"
    >
      {signs.map((sign) => (
        <span
          key={sign}
          className="grid h-[1.6em] min-w-[1.6em] place-items-center rounded-full bg-accent px-[0.15em] font-bold text-on-accent shadow-card"
        >
          {sign}
        </span>
      ))}
    </span>
  );
}
