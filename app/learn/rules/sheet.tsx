import type { ReactNode } from 'react';
import type { Course } from '@/lib/coach/lessons';
import { Button, ButtonLink } from '../../ui/button';
import { LearnerButton } from '../learner-button';

const HALVES = 'grid items-center gap-x-8 gap-y-4 sm:grid-cols-[3fr_2fr] print:grid-cols-[3fr_2fr]';

/** A white card needs an edge on white paper. */
export const PRINTED_CARD = 'border border-black/30 print:shadow-none';

interface Titled {
  title: string;
  children: ReactNode;
}

export function Rule({ title, children }: Titled) {
  return (
    <li>
      <b>{title}</b> {children}
    </li>
  );
}

export function Part({ title, picture, children }: Titled & { picture?: ReactNode }) {
  return (
    <section className={picture ? HALVES : undefined}>
      <div>
        <h2 className="text-2xl">{title}</h2>
        {children}
      </div>
      {picture}
    </section>
  );
}

interface Props {
  course: Course;
  summary: string;
  children: ReactNode;
}

/** A game's rules for its players. It prints on one sheet of A4 or Letter. */
export function Sheet({ course, summary, children }: Props) {
  return (
    <article className="mx-auto grid w-full max-w-4xl gap-5 rounded-3xl border border-line bg-surface p-4 text-lg sm:p-10 print:gap-4 print:border-0 print:bg-white print:p-0 print:text-[11.5pt] print:leading-snug print:[print-color-adjust:exact]">
      <style>{'@page { margin: 14mm } @media print { body { background: none } }'}</style>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div>
          <h1 className="text-4xl sm:text-5xl">How to play {course.name}</h1>
          <p className="text-muted">{summary}</p>
        </div>
        <div className="flex flex-wrap gap-2 text-base print:hidden">
          {course.game === 'speed' && <LearnerButton />}
          <ButtonLink href={course.path}>Lessons</ButtonLink>
          <Button look="primary" onClick={() => window.print()}>
            Print
          </Button>
        </div>
      </div>
      {children}
    </article>
  );
}
