import type { ReactNode } from 'react';
import type { Game } from '@/lib/games/game';
import { screensOf } from '../games/screens-of';
import { Button, ButtonLink } from '../ui/button';
import { LearnerButton } from './learner-button';
import { useLearnerRules } from './use-learner';

const HALVES = 'grid items-center gap-x-8 gap-y-4 sm:grid-cols-[3fr_2fr] print:grid-cols-[3fr_2fr]';

function Part({
  title,
  picture,
  children,
}: {
  title: string;
  picture?: ReactNode;
  children: ReactNode;
}) {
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

/** A game as this household plays it, from the learner's side. It prints on one sheet of A4 or Letter. */
export function RulesSheet({ game }: { game: Game }) {
  const rules = useLearnerRules(game, { refereed: true });
  const { summary, deal, play, win, pictures } = screensOf(game).sheet(rules);
  return (
    <article className="mx-auto grid w-full max-w-4xl gap-5 rounded-3xl border border-line bg-surface p-4 text-lg sm:p-10 print:gap-4 print:border-0 print:bg-white print:p-0 print:text-[11.5pt] print:leading-snug print:[print-color-adjust:exact]">
      <style>{'@page { margin: 14mm } @media print { body { background: none } }'}</style>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div>
          <h1 className="text-4xl sm:text-5xl">How to play {game.name}</h1>
          <p className="text-muted">{summary}</p>
        </div>
        <div className="flex flex-wrap gap-2 text-base print:hidden">
          {game.onRung && <LearnerButton />}
          <ButtonLink href={game.course.path}>Lessons</ButtonLink>
          <Button look="primary" onClick={() => window.print()}>
            Print
          </Button>
        </div>
      </div>
      <Part title="Deal" picture={pictures[0]}>
        <ol className="mt-1 grid list-decimal gap-1 pl-6">
          {deal.map((words) => (
            <li key={words}>{words}</li>
          ))}
        </ol>
      </Part>
      <Part title="Play" picture={pictures[1]}>
        <ul className="mt-1 grid gap-2">
          {play.map(([title, words]) => (
            <li key={title}>
              <b>{title}</b> {words}
            </li>
          ))}
        </ul>
      </Part>
      <Part title="Win">
        <p className="mt-1">
          <b>Play all your cards first,</b> {win}
        </p>
      </Part>
    </article>
  );
}
