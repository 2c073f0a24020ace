import { useMemo } from 'react';
import { nextLesson } from '@/lib/coach/progress';
import type { Lesson } from '@/lib/games/course';
import type { Game } from '@/lib/games/game';
import { right } from '@/lib/games/replies';
import { Button, ButtonLink } from '../../ui/button';
import { CardFan } from '../card-fan';
import { CoachBubble } from '../coach-bubble';
import { RealGameButton } from '../real-game-button';
import { Star } from '../star';
import { Stars } from '../stars';
import { useLearner } from '../use-learner';

interface Props {
  game: Game;
  lesson: Lesson;
  /** What the coach had still to say about the last card. */
  praise: string;
  onAgain: () => void;
}

const focus = (link: HTMLAnchorElement | null) => link?.focus({ preventScroll: true });

export function Finished({ game, lesson, praise, onAgain }: Props) {
  const { course } = game;
  const learner = useLearner();
  const later = course.lessons.slice(course.lessons.findIndex(({ id }) => id === lesson.id));
  const next = later.find(({ id }) => !learner.lessons[id]) ?? nextLesson(learner, course);
  const words = `${praise} ${next ? 'You get a star!' : `All ten stars! You can play ${game.name}!`}`;
  const said = useMemo(() => right(words.trim()), [words]);

  return (
    <>
      <CoachBubble said={said} />
      <div className="flex flex-1 flex-col items-center justify-evenly gap-3">
        <div className="grid justify-items-center">
          <Star className="learn-pop z-1 -mb-6 size-[calc(var(--card)*1.7)]" />
          <div className="short:hidden">
            <CardFan cards={lesson.picture} className="w-[calc(var(--card)*0.75)]" />
          </div>
        </div>
        <Stars course={course} className="size-7.5 sm:size-10" />
        <div className="flex flex-wrap justify-center gap-3">
          <ButtonLink
            ref={focus}
            href={next ? `/learn/${next.id}/` : `${course.path}practice/`}
            look="primary"
            large
            icon="forward"
          >
            {next ? 'Next lesson' : 'Race a bot'}
          </ButtonLink>
          <Button large icon="undo" onClick={onAgain}>
            Again
          </Button>
          {!next && <RealGameButton game={game} large />}
        </div>
      </div>
    </>
  );
}
