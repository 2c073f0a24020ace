import { useMemo, type ReactNode } from 'react';
import type { PracticeTable } from '@/lib/browser/session/practice-table';
import { cardsLeftTo, type Bot } from '@/lib/coach/practice';
import type { Game } from '@/lib/games/game';
import type { Rules } from '@/lib/games/house-rules';
import { LEARNER, note } from '@/lib/games/replies';
import { gameOf } from '@/lib/games/rules';
import { screensOf } from '../../games/screens-of';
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
const OVER_PILES = 'pointer-events-none absolute inset-0 z-10 grid place-items-center';

export function Keys({ rules }: { rules: Rules }) {
  const [touch, keys] = screensOf(gameOf(rules)).controls(rules);
  return (
    <p className="text-center text-sm text-muted">
      {touch}{' '}
      <span className="pointer-coarse:hidden">
        Keys: {keys} <kbd>D</kbd> draws, <kbd>S</kbd> says “I’m stuck”.
      </span>
    </p>
  );
}

interface Props {
  game: Game;
  table: PracticeTable;
  hints: boolean;
  hintSwitch: ReactNode;
  onAgain: (bot: Bot) => void;
  onLeave: () => void;
}

export function PracticeGame({ game, table, hints, hintSwitch, onAgain, onLeave }: Props) {
  const { practice, paused, wait, kept } = useStore(table.state);
  const { course } = game;
  const { position, bot, count, waiting } = practice;
  const [{ outcome }, left] = [position, cardsLeftTo(position, LEARNER)];

  const open = hints && !paused && !outcome && !waiting && !wait && count === null;
  const hint = open ? course.hint(position) : null;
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
  const held = wait > 0 && !outcome && (
    <div className={`${OVER_PILES} items-end`}>
      <span
        role="timer"
        className="paper translate-y-1/2 rounded-full bg-surface px-4 py-1 text-xl font-bold text-ink shadow-card"
      >
        Wait {wait}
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
        position={position}
        props={course.props}
        rival={bot}
        hint={due?.move ?? null}
        onMove={(move) => table.move(move)}
        instead={afterwards}
        over={counting || held || winner}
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
            <Keys rules={position.rules} />
          </div>
        </Dialog>
      )}
    </Stage>
  );
}
