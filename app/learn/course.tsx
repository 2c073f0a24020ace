import Link from 'next/link';
import { useState } from 'react';
import { unlockSound } from '@/lib/browser/audio/tones';
import { nextLesson } from '@/lib/coach/progress';
import type { Game } from '@/lib/games/game';
import { GAMES } from '@/lib/games/list';
import { screensOf } from '../games/screens-of';
import { BackupNotice } from '../matches/library/backup-notice';
import { SettingsDialog } from '../referee/settings-dialog';
import { Button, ButtonLink } from '../ui/button';
import { Icon } from '../ui/icons';
import { CardFan } from './card-fan';
import { LearnerButton } from './learner-button';
import { Missing } from './missing';
import { Owl } from './owl';
import { RealGameButton } from './real-game-button';
import { Star } from './star';
import { useCourse, useLearner } from './use-learner';

const DOORS = [
  { path: 'practice', icon: 'play', title: 'Practice', text: 'Race a bot. No cards needed.' },
  {
    path: 'progress',
    icon: 'flag',
    title: 'My progress',
    text: 'Your stars, and what to try next.',
  },
  { path: 'rules', icon: 'list', title: 'The rules', text: 'One sheet, to print.' },
] as const;

function GameTabs({ game }: { game: Game }) {
  return (
    <nav aria-label="Game" className="flex justify-center gap-2">
      {GAMES.map(({ id, name, course }) => (
        <ButtonLink
          key={id}
          href={course.path}
          aria-current={id === game.id && 'page'}
          className="aria-[current=page]:bg-ink aria-[current=page]:text-page"
        >
          {name}
        </ButtonLink>
      ))}
    </nav>
  );
}

export function CourseScreen({ game }: { game: Game }) {
  const [{ name }, course] = [game, useCourse(game)];
  const { lessons } = course;
  const doors = [DOORS[0], ...(screensOf(game).doors ?? []), ...DOORS.slice(1)];
  const learner = useLearner();
  const [setting, setSetting] = useState(false);
  const next = nextLesson(learner, course);
  const begun = lessons.some(({ id }) => learner.lessons[id]);

  return (
    <div className="flex flex-col gap-3 sm:gap-5" onClick={unlockSound}>
      <div className="flex flex-wrap justify-center gap-x-6 gap-y-2">
        <GameTabs game={game} />
        <LearnerButton />
      </div>
      <section className="felt rounded-3xl p-3 sm:p-8">
        <div className="flex flex-wrap items-center gap-x-6 gap-y-4 p-2 sm:p-0">
          <div className="flex flex-1 items-center gap-4">
            <Owl happy={!next} className="size-20 shrink-0 sm:size-24" />
            <div className="min-w-44">
              <h1 className="text-4xl sm:text-5xl">Learn {name}</h1>
              <p className="text-lg text-muted">
                {next ? 'Race to get rid of your cards!' : 'Ten stars. You know how to play!'}
              </p>
            </div>
          </div>
          <ButtonLink
            href={next ? `/learn/${next.id}/` : `${course.path}practice/`}
            look="primary"
            large
            icon="play"
            className="min-h-16! px-10! text-2xl! max-sm:w-full"
          >
            {!next ? 'Race a bot' : begun ? 'Keep going' : 'Start'}
          </ButtonLink>
        </div>
        <ol className="mt-4 grid grid-cols-2 gap-2 sm:mt-6 sm:gap-3 md:grid-cols-5">
          {lessons.map(({ id, title, picture }, i) => (
            <li key={id} className="grid">
              <Link
                href={`/learn/${id}/`}
                prefetch={false}
                className={`relative grid content-start gap-3 rounded-2xl border-2 bg-surface px-1 pt-6 pb-3 text-center transition hover:border-ink ${id === next?.id ? 'border-accent' : 'border-transparent'}`}
              >
                <span className="absolute top-1 left-2.5 font-bold text-muted">{i + 1}</span>
                <CardFan cards={picture} className="w-12 lg:w-14" />
                <span className="font-display text-lg leading-tight font-bold">{title}</span>
                {learner.lessons[id] && (
                  <>
                    <Star className="absolute top-1 right-1 size-8" />
                    <span className="sr-only">Done</span>
                  </>
                )}
              </Link>
            </li>
          ))}
        </ol>
      </section>
      <div className="grid gap-2 sm:grid-cols-2 sm:gap-3 lg:grid-flow-col lg:auto-cols-fr lg:grid-cols-none">
        {doors.map(({ path, icon, title, text }) => (
          <Link
            key={path}
            href={`${course.path}${path}/`}
            prefetch={false}
            className="flex items-center gap-3 rounded-3xl border border-line bg-surface p-4 transition hover:border-ink"
          >
            <Icon name={icon} className="text-2xl" />
            <div>
              <h2 className="text-xl">{title}</h2>
              <p className="text-sm text-muted">{text}</p>
            </div>
          </Link>
        ))}
      </div>
      <div className="flex flex-wrap justify-center gap-2">
        <RealGameButton game={game} />
        <Button icon="settings" onClick={() => setSetting(true)}>
          House rules and sound
        </Button>
      </div>
      <BackupNotice />
      <Missing />
      {setting && <SettingsDialog game={game} onClose={() => setSetting(false)} />}
    </div>
  );
}
