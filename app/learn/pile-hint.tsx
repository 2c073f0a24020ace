import { hintableTops } from '@/lib/coach/coach-mode';
import type { HouseRules } from '@/lib/games/speed';
import type { Scoresheet } from '@/lib/log';
import { FittingRanks } from './table/rank-guides';

interface Props {
  sheet: Scoresheet;
  rules: HouseRules;
  pile: number;
}

/** Coach mode: the ranks that fit, across the foot of a pile's top card. */
export function PileHint({ sheet, rules, pile }: Props) {
  const top = hintableTops(sheet)[pile];
  if (!top) return null;
  return (
    <span className="absolute -inset-x-4 -bottom-2 text-[min(7.5cqw,15cqh)] *:*:ring-2 *:*:ring-on-accent">
      <FittingRanks top={top} rules={rules} />
    </span>
  );
}
