import { useMemo } from 'react';
import { right } from '@/lib/coach/explanations';
import { LESSONS, type Lesson } from '@/lib/coach/lessons';
import { nextLesson } from '@/lib/coach/progress';
import { Button, ButtonLink } from '../../ui/button';
import { CardFan } from '../card-fan';
import { CoachBubble } from '../coach-bubble';
import { CoachedGameButton } from '../coach-settings';
import { Star } from '../star';
import { useLearner } from '../use-learner';

interface Props {
  lesson: Lesson;
  /** What the coach had still to say about the last card. */
  praise: string;
  onAgain: () => void;
}

const focus = (link: HTMLAnchorElement | null) => link?.focus({ preventScroll: true });

export function Finished({ lesson, praise, onAgain }: Props) {
  const learner = useLearner();
  const later = LESSONS.slice(LESSONS.findIndex(({ id }) => id === lesson.id));
  const next = later.find(({ id }) => !learner.lessons[id]) ?? nextLesson(learner);
  const stars = LESSONS.filter(({ id }) => learner.lessons[id]).length;
  const words = `${praise} ${next ? 'You get a star!' : 'All ten stars! You can play Speed!'}`;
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
        <div role="img" aria-label={`${stars} of ${LESSONS.length} stars`} className="flex">
          {LESSONS.map(({ id }) => (
            <Star key={id} hollow={!learner.lessons[id]} className="size-7.5 sm:size-10" />
          ))}
        </div>
        <div className="flex flex-wrap justify-center gap-3">
          <ButtonLink
            ref={focus}
            href={next ? `/learn/${next.id}/` : '/learn/practice/'}
            look="primary"
            large
            icon="forward"
          >
            {next ? 'Next lesson' : 'Race a bot'}
          </ButtonLink>
          <Button large icon="undo" onClick={onAgain}>
            Again
          </Button>
          {!next && <CoachedGameButton large />}
        </div>
      </div>
    </>
  );
}
