import { shownCount } from '@/lib/log';
import { PILES, TopCard } from '../../referee/top-card';
import { PlayingCard } from '../../ui/playing-card';
import type { ScoreboardProps } from '../screens';

/** By the number of players, so that no row is left with one. */
const COLUMNS = ['', '', 'grid-cols-2', 'grid-cols-3', 'grid-cols-4', 'grid-cols-3', 'grid-cols-3'];

/** Each player's hand and stack, and in a pause how many they draw. */
export function Hands({ sheet, names, wins }: Pick<ScoreboardProps, 'sheet' | 'names' | 'wins'>) {
  const { hands, stacks, draws } = sheet;
  const columns = COLUMNS[names.length] ?? 'grid-cols-4';
  return (
    <div className={`@container grid gap-1 lg:gap-2 ${columns}`}>
      {names.map((name, seat) => (
        <div
          key={seat}
          role="group"
          aria-label={name}
          className={`min-w-0 rounded-xl px-1 py-1 text-center leading-tight @xl:py-2 ${draws[seat] > 0 ? 'bg-accent text-on-accent' : 'bg-surface'}`}
        >
          <p className="flex justify-center gap-1 font-display font-bold @max-xl:text-sm @xl:text-xl">
            <bdi className="truncate">{name}</bdi>{' '}
            {wins && wins[seat] > 0 && (
              <span role="img" aria-label={`${wins[seat]} won`} className="shrink-0 font-sans">
                {'★'.repeat(wins[seat])}
              </span>
            )}
          </p>{' '}
          <p className="whitespace-nowrap tabular-nums">
            {draws[seat] > 0 && <span className="text-sm font-semibold @xl:text-xl">draw </span>}
            <span className="text-2xl leading-none font-bold @xl:text-5xl">
              {shownCount(sheet, draws[seat] || hands[seat])}
            </span>
            {draws[seat] === 0 && <span className="text-xs @xl:text-base"> in hand</span>}
          </p>{' '}
          <p
            className={`text-xs tabular-nums @xl:text-base ${draws[seat] > 0 ? '' : 'text-muted'}`}
          >
            stack {shownCount(sheet, stacks[seat])}
          </p>
        </div>
      ))}
    </div>
  );
}

/** The hands, and the target after the card that it was laid on. */
export function HexalScoreboard({ sheet, names, wins, onCorrect }: ScoreboardProps) {
  const beneath = sheet.piles[0].at(-2);
  return (
    <>
      <Hands sheet={sheet} names={names} wins={wins} />
      <div role="group" aria-label="Target" className={`${PILES} relative`}>
        {beneath && (
          <button
            type="button"
            title="Correct the card beneath"
            onClick={() => onCorrect(beneath.id)}
            className="absolute right-[calc(50%+min(24cqw,40cqh))] -rotate-6 rounded-lg"
          >
            <PlayingCard card={beneath.card ?? 'unread'} className="w-[min(20cqw,40cqh)]" />
          </button>
        )}
        <TopCard sheet={sheet} pile={0} bare="empty" onCorrect={onCorrect} />
      </div>
    </>
  );
}
