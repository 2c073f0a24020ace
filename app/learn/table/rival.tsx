import { cardsLeftTo, rivalName, type Bot } from '@/lib/coach/practice';
import type { Position } from '@/lib/games/engine';
import { gameOf } from '@/lib/games/rules';
import { cardCount } from '@/lib/log';
import { PlayingCard } from '../../ui/playing-card';
import { BotFace } from '../bot-face';

const SPEECH = 'paper block rounded-2xl bg-surface text-center font-bold text-ink';

interface Props {
  bot: Bot;
  position: Position;
  seat: number;
}

const saysStuck = ({ position, seat }: Props): boolean =>
  !position.outcome && gameOf(position.rules).course.isStuck(position, seat);

function OnlyRival(props: Props) {
  const { bot, position, seat } = props;
  return (
    <div role="group" aria-label={bot.name} className="flex items-center justify-center gap-3">
      <BotFace name={bot.name} className="text-4xl short:text-2xl" />
      <span aria-hidden className="flex w-24 pr-4.5 *:min-w-0 *:max-w-3 *:flex-1 short:hidden">
        {position.hands[seat].map((_, i) => (
          <span key={i}>
            <PlayingCard card={gameOf(position.rules).deck.back} className="w-7.5 max-w-none" />
          </span>
        ))}
      </span>
      <span className="whitespace-nowrap">
        <b className="text-xl">{cardsLeftTo(position, seat)}</b> left
      </span>
      <span role="status" className="w-23">
        {saysStuck(props) && (
          <span className={`${SPEECH} rounded-bl-sm py-1 text-sm`}>I’m stuck!</span>
        )}
      </span>
    </div>
  );
}

/** Narrow enough for seven across a phone: the hand is a row of card edges. */
function OneOfSeveral(props: Props) {
  const { bot, position, seat } = props;
  const [name, hand] = [rivalName(bot, seat, position.hands.length), position.hands[seat]];
  return (
    <div
      role="group"
      aria-label={name}
      className="grid max-w-24 min-w-0 flex-1 grid-cols-1 justify-items-center gap-0.5 text-xs sm:text-base short:text-xs"
    >
      <span className="relative flex items-end">
        <BotFace name={bot.name} className="text-3xl sm:text-4xl short:text-xl" />
        <span aria-hidden className="absolute -top-1 -right-1.5 text-xs font-bold">
          {seat}
        </span>
        {saysStuck(props) && (
          <span
            className={`${SPEECH} absolute -bottom-2 left-1/2 -translate-x-1/2 px-1 text-xs leading-tight`}
          >
            stuck
          </span>
        )}
      </span>
      <span
        role="img"
        aria-label={`${cardCount(hand.length)} in hand`}
        className="flex h-3 w-full justify-center gap-px px-0.5 sm:h-4 short:h-2"
      >
        {hand.map((_, i) => (
          <span key={i} className="w-1.5 rounded-[1px] bg-ink sm:w-2.5" />
        ))}
      </span>
      <span className="whitespace-nowrap">
        <b>{cardsLeftTo(position, seat)}</b> left
      </span>
    </div>
  );
}

/** The other players: all that you would see and hear of them across a table. */
export function Rivals({ bot, position }: Omit<Props, 'seat'>) {
  const seats = position.hands.map((_, seat) => seat).slice(1);
  if (seats.length === 1) return <OnlyRival bot={bot} position={position} seat={seats[0]} />;
  return (
    <div className="flex w-full justify-center">
      {seats.map((seat) => (
        <OneOfSeveral key={seat} bot={bot} position={position} seat={seat} />
      ))}
    </div>
  );
}
