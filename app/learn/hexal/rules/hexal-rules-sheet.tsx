'use client';

import { settings } from '@/lib/browser/storage/settings';
import { HEXAL_DEAL, shortStackWords } from '@/lib/coach/hexal/explanations';
import { COURSES } from '@/lib/coach/lessons';
import { capital } from '@/lib/coach/ranks';
import { sharedAttributes, valueName, type HexalCard } from '@/lib/games/hexal';
import { PlayingCard } from '../../../ui/playing-card';
import { useStore } from '../../../ui/use-store';
import { Part, PRINTED_CARD, Rule, Sheet } from '../../rules/sheet';
import { HexalDealDiagram } from '../deal-diagram';

const TARGET = 'blue-pinwheel-5';
const MATCHING: HexalCard[] = ['blue-moon-2', 'red-pinwheel-1', 'green-star-5'];

function Matches() {
  const example = (card: HexalCard, caption: string) => (
    <figure key={card} className="grid w-[27%] gap-1 text-center text-sm font-semibold">
      <PlayingCard card={card} className={`w-full ${PRINTED_CARD}`} />
      <figcaption className="flex justify-center whitespace-nowrap">{caption}</figcaption>
    </figure>
  );
  const call = (card: HexalCard) => capital(valueName(card, sharedAttributes(card, TARGET)[0]));
  return (
    <div className="mx-auto grid w-full max-w-72 gap-3">
      <div className="flex justify-center">{example(TARGET, 'The target')}</div>
      <div className="flex justify-between">
        {MATCHING.map((card) => example(card, `“${call(card)}!”`))}
      </div>
    </div>
  );
}

/** Hexal Speed as this household plays it. */
export function HexalRulesSheet() {
  const { hexalRules: rules } = useStore(settings);
  return (
    <Sheet
      course={COURSES.hexal}
      summary="Two to eight players. 216 cards, each with a colour, a shape and a number."
    >
      <Part title="Deal" picture={<HexalDealDiagram className="mx-auto w-full max-w-72" />}>
        <ol className="mt-1 grid list-decimal gap-1 pl-6">
          <li>Sit round the table, and shuffle.</li>
          {HEXAL_DEAL.map(([place, words]) => (
            <li key={place}>{words}</li>
          ))}
          <li>Turn one of them up as the target, and go!</li>
        </ol>
      </Part>
      <Part title="Play" picture={<Matches />}>
        <ul className="mt-1 grid gap-2">
          <Rule title="No turns.">Everyone plays at once, one card at a time.</Rule>
          <Rule title="Match and say it.">
            Play a card with the target’s colour, shape or number, and say what is the same. Your
            card is the new target.
          </Rule>
          <Rule title="No drawing">during play.</Rule>
          <Rule title="Hand empty? Call “Hexal!”">
            Play stops and everyone draws back up to six. Move the pile aside, and turn a new
            target.
          </Rule>
          <Rule title="The last draw.">{shortStackWords(rules)}</Rule>
          <Rule title="All stuck?">Move the pile aside and turn a new target. Nobody draws.</Rule>
          <Rule title="Wrong card, or too late?">Take it back.</Rule>
          <Rule title="No targets left?">Shuffle the cards that were moved aside.</Rule>
        </ul>
      </Part>
      <Part title="Win">
        <p className="mt-1">
          <b>Play all your cards first,</b> from your hand and your stack.
          {rules.winsNeeded > 1 && ` The first to win ${rules.winsNeeded} rounds takes the match.`}
        </p>
      </Part>
    </Sheet>
  );
}
