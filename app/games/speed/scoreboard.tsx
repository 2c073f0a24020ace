import { hintableTops } from '@/lib/coach/coach-mode';
import type { HouseRules } from '@/lib/games/speed';
import { shownCount } from '@/lib/log';
import { PILES, TopCard } from '../../referee/top-card';
import type { DrawnProps, ScoreboardProps } from '../screens';
import { FittingRanks } from './rank-guides';

interface PlayerProps {
  name: string;
  left: number | '?';
  wins?: number;
  mirrored?: boolean;
  /** On a phone the name gets a line of its own. */
  stacked: boolean;
}

function Player({ name, left, wins, mirrored, stacked }: PlayerProps) {
  return (
    <div
      role="group"
      aria-label={name}
      className={`flex min-w-0 items-center gap-x-2 lg:gap-x-4 ${stacked ? 'content-end max-sm:flex-wrap' : ''} ${mirrored ? 'flex-row-reverse text-right' : ''}`}
    >
      <span className="text-5xl leading-none font-bold tabular-nums lg:text-8xl">{left}</span>{' '}
      <span className={`min-w-0 ${stacked ? 'max-sm:contents' : ''}`}>
        <span
          className={`block font-display text-lg leading-tight font-bold wrap-anywhere lg:text-3xl ${stacked ? 'max-sm:order-first max-sm:w-full max-sm:text-base' : ''}`}
        >
          {name}
        </span>{' '}
        <span className="block text-sm text-muted lg:text-base">
          {left === 1 ? 'card' : 'cards'} left
          {wins !== undefined && (
            <span className="max-sm:block">
              <span className="max-sm:hidden"> · </span>
              {wins} {wins === 1 ? 'win' : 'wins'}
            </span>
          )}
        </span>
      </span>
    </div>
  );
}

/** The cards to play, the top cards with what they take for a coached player, and the flips left. */
export function SpeedScoreboard({ sheet, names, wins, coached, onCorrect }: ScoreboardProps) {
  const stacked = names.some(({ length }) => length > 6);
  const [left, right] = hintableTops(sheet).map((top, pile) => (
    <TopCard sheet={sheet} pile={pile} bare="back" onCorrect={onCorrect}>
      {coached && top && (
        <span className="absolute -inset-x-4 -bottom-2 text-[min(7.5cqw,15cqh)] *:*:ring-2 *:*:ring-on-accent">
          <FittingRanks top={top} rules={sheet.rules as HouseRules} />
        </span>
      )}
    </TopCard>
  ));
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        {names.map((name, seat) => (
          <Player
            key={seat}
            name={name}
            left={shownCount(sheet, sheet.cardsLeft[seat])}
            wins={wins?.[seat]}
            mirrored={seat > 0}
            stacked={stacked}
          />
        ))}
      </div>
      <div role="group" aria-label="Centre piles" className={PILES}>
        {left}
        <p className="w-[min(22cqw,8rem)] text-center text-sm text-muted lg:text-base">
          <span className="block text-3xl font-bold text-ink lg:text-5xl">
            {shownCount(sheet, sheet.flipsLeft)}
          </span>{' '}
          {sheet.flipsLeft === 1 ? 'flip' : 'flips'} left
        </p>
        {right}
      </div>
    </>
  );
}

export function TwoPiles({ sheet, names, piles }: DrawnProps) {
  const { cardsLeft, flipsLeft } = sheet;
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        {names.map((name, seat) => (
          <p key={seat} className="flex min-w-0 items-baseline gap-2 even:flex-row-reverse">
            <span className="text-2xl font-bold tabular-nums lg:text-5xl">
              {shownCount(sheet, cardsLeft[seat])}
            </span>{' '}
            <span className="sr-only">cards left for</span>{' '}
            <bdi className="font-display leading-tight font-bold wrap-anywhere max-sm:text-sm sm:text-lg lg:text-2xl">
              {name}
            </bdi>
          </p>
        ))}
      </div>
      <div className="mx-auto grid w-full max-w-lg grid-cols-[1fr_auto_1fr] items-center">
        {piles[0]}
        <p className="pb-10 text-center text-sm text-muted">
          <span className="block text-2xl font-bold text-ink">{shownCount(sheet, flipsLeft)}</span>{' '}
          {flipsLeft === 1 ? 'flip' : 'flips'} left
        </p>
        {piles[1]}
      </div>
    </>
  );
}
