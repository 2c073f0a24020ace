import type { ReactNode } from 'react';
import type { Course } from '@/lib/games/course';
import { ButtonLink } from '../ui/button';
import { Missing } from './missing';
import { useLearner } from './use-learner';

interface Props {
  course: Course;
  title: string;
  /** Buttons at the end of the title's line. */
  tools?: ReactNode;
  children: ReactNode;
}

/** The felt on which a lesson or a game is played, with the way back. */
export function Stage({ course, title, tools, children }: Props) {
  const { name } = useLearner();
  return (
    <>
      <section className="felt learn-table flex flex-1 flex-col gap-2 overflow-clip rounded-3xl p-2 sm:px-6 sm:py-3 short:gap-0 short:py-1">
        <div className="flex items-center gap-1">
          <ButtonLink
            href={course.path}
            look="quiet"
            icon="back"
            aria-label="All lessons"
            className="px-0!"
          />
          <div className="min-w-0 flex-1">
            <h1 className="text-xl leading-none sm:text-2xl">{title}</h1>
            <p className="truncate text-xs leading-tight text-muted sm:text-sm">
              <bdi>{name || 'No name'}</bdi>
            </p>
          </div>
          {tools}
        </div>
        <div className="flex flex-1 flex-col gap-2 short:grid short:grid-cols-[2fr_3fr] short:items-center">
          {children}
        </div>
      </section>
      <Missing />
    </>
  );
}
