import type { LiveMatch } from '@/lib/browser/session/live-match';
import { rowWords } from '@/lib/coach/rulebook';
import { isHexal, type AnyRules } from '@/lib/games/any-game';
import type { TableView } from '@/lib/pipeline/table-view';
import { LOSS_WORDS, type Terms } from '@/lib/log';
import { Button } from '../ui/button';
import { Icon } from '../ui/icons';
import { useTerms } from '../ui/table-terms';
import { useStore } from '../ui/use-store';
import { OtherGameButton } from './game-choice';

function adviceWords(
  { kind, pile }: TableView['advice'][number],
  terms: Terms,
  rules: AnyRules,
): string {
  switch (kind) {
    case 'closer':
      return 'Closer: the cards look small. Move the camera nearer.';
    case 'too-dark':
      return 'Too dark. Turn on a light.';
    case 'flicker':
    case 'shaking':
      return LOSS_WORDS[kind];
    case 'glare':
      return `Glare on ${pile === undefined ? 'the cards' : terms.pile(pile)}. Move the lamp or the camera.`;
    case 'no-deal':
      if (isHexal(rules)) return 'No target yet. Turn one up in the middle of the picture.';
      return `No deal yet. Lay ${rowWords(rules)} in a row, apart, and take your hands away. With a bare centre, just turn the first cards.`;
    case 'other-deck':
      return 'This looks like the other deck. Change the cards, or choose the other game.';
    case 'unsure-deck':
      return 'This deck is hard for me to read.';
  }
}

interface Props {
  match: LiveMatch;
  /** During a game nobody needs telling how to deal. */
  playing?: boolean;
  onLearnDeck?: () => void;
  onPlace?: () => void;
}

/** The one thing that would most help the referee to see. */
export function Advice({ match, playing, onLearnDeck, onPlace }: Props) {
  const terms = useTerms();
  const all = useStore(match.view)?.advice ?? [];
  const { sheet, rules } = useStore(match.state);
  const { lost, result, gathered } = sheet;
  // A resumed game may have no side piles left to be found by.
  const resuming = playing && lost && !result && !gathered;
  const advice =
    all.find(({ kind }) => kind !== 'no-deal') ?? (playing && !resuming ? undefined : all[0]);
  if (!advice || match.exhibition) return null;
  const unfound = resuming && advice.kind === 'no-deal';
  return (
    <div
      role="status"
      aria-label="Advice"
      className="flex flex-wrap items-center gap-2.5 rounded-2xl border border-accent bg-surface px-3 py-2 text-sm font-medium lg:text-base"
    >
      <Icon name="warning" className="text-accent" />
      <p className="flex-1 basis-40">
        {unfound
          ? `I can’t find the ${terms.hexal ? 'pile' : 'piles'}.`
          : adviceWords(advice, terms, rules)}
      </p>
      {unfound && <Button onClick={onPlace}>Place {terms.hexal ? 'it' : 'them'} by hand</Button>}
      {advice.kind === 'other-deck' && <OtherGameButton match={match} />}
      {advice.kind === 'unsure-deck' && onLearnDeck && (
        <Button onClick={onLearnDeck}>Teach it this deck</Button>
      )}
    </div>
  );
}
