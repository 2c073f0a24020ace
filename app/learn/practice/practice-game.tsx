import { useMemo, type ReactNode } from 'react';
import type { PracticeTable } from '@/lib/browser/session/practice-table';
import { cardsLeftTo, hintAt } from '@/lib/coach/any-game';
import { note } from '@/lib/coach/explanations';
import type { Course } from '@/lib/coach/lessons';
import { LEARNER } from '@/lib/coach/moves';
import type { Bot } from '@/lib/coach/practice';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useStore } from '../../ui/use-store';
import { BotFace } from '../bot-face';
import { CoachBubble } from '../coach-bubble';
import { Stage } from '../stage';
import { Star } from '../star';
import { CardTable } from '../table/card-table';
import { usePatience } from '../use-patience';

const HINT_MS = 3000;
const PROPS = {
  speed: ['draw', 'sides', 'rival'],
  hexal: ['draw', 'sides', 'rival', 'call'],
} as const;
const OVER_PILES = 'pointer-events-none absolute inset-0 z-10 grid place-items-center';

export function Keys({ course }: { course: Course }) {
  const hexal = course.game === 'hexal';
  return (
    <p className="text-center text-sm text-muted">
      {hexal ? 'Tap a card to play it.' : 'Tap a card and then a pile, or drag it.'}{' '}
      <span className="pointer-coarse:hidden">
        Keys:{' '}
        {hexal ? (
          <>
            <kbd>1</kbd> to <kbd>9</kbd> play a card, <kbd>H</kbd> calls “Hexal!”,
          </>
        ) : (
          <>
            <kbd>1</kbd> to <kbd>5</kbd> pick a card, <kbd>←</kbd> and <kbd>→</kbd> play it,
          </>
        )}{' '}
        <kbd>D</kbd> draws, <kbd>S</kbd> says “I’m stuck”.
      </span>
    </p>
  );
}

interface Props {
  course: Course;
  table: PracticeTable;
  hints: boolean;
  hintSwitch: ReactNode;
  onAgain: (bot: Bot) => void;
  onLeave: () => void;
}

export function PracticeGame({ course, table, hints, hintSwitch, onAgain, onLeave }: Props) {
  const { practice, paused, kept } = useStore(table.state);
  const { game, bot, count, waiting } = practice;
  const [{ outcome }, left] = [game, cardsLeftTo(game, LEARNER)];

  const open = hints && !paused && !outcome && !waiting && count === null;
  const hint = open ? hintAt(game) : null;
  const due = usePatience(`${hint?.words} ${left}`, HINT_MS) ? hint : null;
  // The reason for a wrong move matters more than the hint's words. The hint still lights up.
  const hintWords = practice.said.mood === 'wrong' ? undefined : due?.words;
  const hinting = useMemo(() => (hintWords ? note(hintWords) : null), [hintWords]);
  const said = hinting ?? practice.said;

  const tools = !outcome && (
    <>
      <p className="mr-2 whitespace-nowrap">
        You: <b className="text-xl">{left}</b> left
      </p>
      <Button
        icon="pause"
        aria-label="Pause"
        className="px-0!"
        onClick={() => table.setPaused(true)}
      />
    </>
  );
  const counting = count !== null && (
    <div aria-hidden className={OVER_PILES}>
      <span
        key={count}
        className="learn-pop grid size-20 place-items-center rounded-full bg-accent text-5xl font-bold text-on-accent shadow-card"
      >
        {count}
      </span>
    </div>
  );
  const winner = outcome?.type === 'win' && (
    <div className={OVER_PILES}>
      {outcome.seat === LEARNER ? (
        <Star className="learn-pop absolute size-[calc(var(--card)*2)] drop-shadow-xl" />
      ) : (
        <BotFace name={bot.name} className="learn-pop text-8xl drop-shadow-xl" />
      )}
    </div>
  );
  const afterwards = outcome && (
    <>
      <Button look="primary" large icon="play" autoFocus onClick={() => onAgain(bot)}>
        Play again
      </Button>
      <div className="flex gap-2">
        <Button onClick={onLeave}>Another bot</Button>
        {kept && (
          <ButtonLink href={`/matches/replay/?id=${table.match.id}`} icon="film">
            Replay
          </ButtonLink>
        )}
      </div>
    </>
  );

  return (
    <Stage course={course} title="Practice" tools={tools}>
      <CoachBubble said={said} quiet={paused || (said.mood === 'right' && !outcome)} />
      <CardTable
        rapid
        game={game}
        props={PROPS[course.game]}
        rival={bot}
        hint={due?.move ?? null}
        onMove={(move) => table.move(move)}
        instead={afterwards}
        over={counting || winner}
      />
      {kept === false && (
        <p role="status" className="col-span-full text-center text-sm text-muted">
          This browser won’t save the game, so there is no replay.
        </p>
      )}
      {paused && (
        <Dialog title="Paused" onClose={() => table.setPaused(false)}>
          <div className="grid gap-3">
            <Button look="primary" large icon="play" onClick={() => table.setPaused(false)}>
              Play on
            </Button>
            <Button onClick={onLeave}>Another bot</Button>
            {hintSwitch}
            <Keys course={course} />
          </div>
        </Dialog>
      )}
    </Stage>
  );
}
