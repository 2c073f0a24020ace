'use client';

import type { ReactNode } from 'react';
import { settings } from '@/lib/browser/settings';
import { lastStallWords, takesWords } from '@/lib/coach/explanations';
import { dealWords } from '@/lib/coach/tasks';
import { Button, ButtonLink } from '../../ui/button';
import { DealDiagram } from '../../ui/deal-diagram';
import { PlayingCard } from '../../ui/playing-card';
import { useStore } from '../../ui/use-store';
import { RankWheel } from '../table/rank-guides';

const HALVES = 'grid items-center gap-x-8 gap-y-4 sm:grid-cols-[3fr_2fr] print:grid-cols-[3fr_2fr]';

function Rule({ title, children }: { title: string; children: ReactNode }) {
  return (
    <li>
      <b>{title}</b> {children}
    </li>
  );
}

/** The game as this household plays it. It prints on one sheet of A4 or Letter. */
export function RulesSheet() {
  const { rules } = useStore(settings);
  return (
    <article className="mx-auto grid w-full max-w-4xl gap-5 rounded-3xl border border-line bg-surface p-4 text-lg sm:p-10 print:gap-4 print:border-0 print:bg-white print:p-0 print:text-[11.5pt] print:leading-snug print:[print-color-adjust:exact]">
      <style>{'@page { margin: 14mm } @media print { body { background: none } }'}</style>
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div>
          <h1 className="text-4xl sm:text-5xl">How to play Speed</h1>
          <p className="text-muted">
            Two players, one deck, no jokers. Race to play all your cards.
          </p>
        </div>
        <div className="flex gap-2 text-base print:hidden">
          <ButtonLink href="/learn/">Lessons</ButtonLink>
          <Button look="primary" onClick={() => window.print()}>
            Print
          </Button>
        </div>
      </div>

      <section className={HALVES}>
        <div>
          <h2 className="text-2xl">Deal</h2>
          <ol className="mt-1 grid list-decimal gap-1 pl-6">
            <li>Sit opposite each other, shuffle, and deal face down.</li>
            {dealWords(rules).map(([place, words]) => (
              <li key={place}>{words}</li>
            ))}
            <li>Flip the two middle cards together, and go!</li>
          </ol>
        </div>
        <DealDiagram rules={rules} className="mx-auto w-full max-w-80" />
      </section>

      <section className={HALVES}>
        <div>
          <h2 className="text-2xl">Play</h2>
          <ul className="mt-1 grid gap-2">
            <Rule title="No turns.">Play on either middle pile, as fast as you can.</Rule>
            <Rule title="One up or one down.">{takesWords('7H', rules)} Suits don’t matter.</Rule>
            <Rule title="Round the wheel.">{takesWords('AS', rules)}</Rule>
            <Rule title={rules.equalRanks ? 'Twins fit.' : 'No twins.'}>
              A card {rules.equalRanks ? 'may' : 'can’t'} go on one of its own rank.
            </Rule>
            <Rule title="One at a time,">even in a run.</Rule>
            <Rule title="Back to five.">Draw as you play. Never hold more than five.</Rule>
            {rules.sidePileSize > 0 && (
              <Rule title="Both stuck?">
                Flip a card from each side pile onto the middle pile beside it.
              </Rule>
            )}
            <Rule title="Wrong card?">
              Take it back. So does the slower of two cards, if it no longer fits.
            </Rule>
          </ul>
        </div>
        <RankWheel top="AS" rules={rules} className="mx-auto w-full max-w-72">
          <PlayingCard card="AS" className="w-[34cqw] border border-black/30 print:shadow-none" />
        </RankWheel>
      </section>

      <section>
        <h2 className="text-2xl">Win</h2>
        <p className="mt-1">
          <b>Play all your cards first,</b> from your hand and your draw pile.{' '}
          {lastStallWords(rules)}
          {rules.winsNeeded > 1 && ` The first to win ${rules.winsNeeded} games takes the match.`}
        </p>
      </section>
    </article>
  );
}
