import { customsOf } from '../games/rules';
import { cardsIn, isCardCall, type CardCall } from '../log/calls';
import { capital, cardCount, inWords, type Names } from '../log/phrases';
import type { Scoresheet } from '../log/scoresheet';

/** In turns the rival's cards come between, so a good run is a longer one. */
const GOOD_RUN = { racing: 3, inTurns: 5 };
const CHEERS = ['Well done!', 'Lovely!', 'Keep going!'];
/** A loser with so few cards left came close. */
const CLOSE_CARDS = 3;
/** Fewer cards than this with no wrong one are nothing to speak of. */
const TIDY_CARDS = 5;

/** Cards that were laid, those that went back included. */
const laidIn = ({ lines }: Scoresheet) =>
  lines.flatMap(({ call, status, takenBack }) =>
    status === 'stands' && isCardCall(call) ? { ...call, takenBack } : [],
  );

const isGood = (call: CardCall & { takenBack?: boolean }): boolean =>
  call.type === 'play' && call.reason !== 'picked-up' && !call.takenBack;

/** After each card of the game, how many good ones this seat had just laid in a row. */
function runsOf(sheet: Scoresheet, seat: number): number[] {
  const inTurns = customsOf(sheet.rules).turnMs > 0;
  let run = 0;
  return laidIn(sheet).map((call) => {
    if (call.seat === seat) run = isGood(call) ? run + cardsIn(call) : 0;
    else if (!inTurns) run = 0;
    return run;
  });
}

const goodRun = ({ rules }: Scoresheet): number =>
  customsOf(rules).turnMs > 0 ? GOOD_RUN.inTurns : GOOD_RUN.racing;

/** For a coached player whose card has just made a good run. `times`: the praise given so far. */
export function runPraise(
  sheet: Scoresheet,
  coached: readonly boolean[],
  names: Names,
  times: number,
): string | null {
  const { latest } = sheet;
  if (latest?.type !== 'play' || latest.seat === null || !coached[latest.seat]) return null;
  const run = runsOf(sheet, latest.seat).at(-1) ?? 0;
  if (run < goodRun(sheet)) return null;
  const cheer = CHEERS[times % CHEERS.length];
  return `${capital(inWords(run))} good cards in a row, ${names[latest.seat]}. ${cheer}`;
}

function wentWell(sheet: Scoresheet, seat: number): string | null {
  const own = laidIn(sheet).filter((call) => call.seat === seat);
  const good = own.filter(isGood).reduce((sum, call) => sum + cardsIn(call), 0);
  const [left, run] = [sheet.cardsLeft[seat], Math.max(0, ...runsOf(sheet, seat))];
  if (sheet.counted && left > 0 && left <= CLOSE_CARDS)
    return `you had only ${cardCount(left)} left. So close!`;
  if (run >= goodRun(sheet)) return `you played ${inWords(run)} good cards in a row. Well done!`;
  if (sheet.counted && good >= TIDY_CARDS && own.every(isGood))
    return `you played ${good} cards, and every one fitted. Well done!`;
  return good > 0 ? `you found ${cardCount(good)} that fitted. Well spotted!` : null;
}

/** One true thing for each coached player who has lost. Nothing for one who laid no good card. */
export function consolation(sheet: Scoresheet, coached: readonly boolean[], names: Names): string {
  const { result } = sheet;
  if (result?.type !== 'win' || result.provisional) return '';
  return coached
    .flatMap((isCoached, seat) => {
      const words = isCoached && seat !== result.seat && wentWell(sheet, seat);
      return words ? `${names[seat]}, ${words}` : [];
    })
    .join(' ');
}
