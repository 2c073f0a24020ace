import { useState, useSyncExternalStore } from 'react';
import { progress } from '@/lib/browser/storage/progress-store';
import { deckInUse, styleOf } from '@/lib/browser/storage/taught-hexal';
import type { Lesson } from '@/lib/games/course';
import type { Game } from '@/lib/games/game';
import { gameOf } from '@/lib/games/rules';
import { useTaughtDeck } from '../../decks/hexal/use-taught-deck';
import { TaughtStyle } from '../../decks/pictures';
import { Button } from '../../ui/button';
import { useStore } from '../../ui/use-store';
import { Stage } from '../stage';
import { useLearnerRules, withRealCards } from '../use-learner';
import { Finished } from './finished';
import { OnScreen } from './on-screen';
import type { Sitting } from './sitting';
import { WithCards } from './with-cards';

const never = () => () => {};

/** Real cards are read and named as the deck in use has them. */
function WithDeckInUse(sitting: Sitting) {
  const taught = useTaughtDeck();
  const deck = deckInUse(taught);
  return (
    <TaughtStyle value={deck && styleOf(deck)}>
      {(taught.loaded || !gameOf(sitting.rules).deck.bought) && <WithCards {...sitting} />}
    </TaughtStyle>
  );
}

export function LessonScreen({ game, lesson }: { game: Game; lesson: Lesson }) {
  const rules = useLearnerRules(game);
  const real = useStore(withRealCards);
  // The cards are drawn by chance, so the built page can't hold them.
  const inBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const [clean, setClean] = useState(true);
  const [praise, setPraise] = useState<string | null>(null);

  const sitting: Sitting = {
    lesson,
    rules,
    onMistake(mistake) {
      progress.slip(mistake);
      setClean(false);
    },
    onFinish(words = '') {
      progress.finish(lesson.id, clean);
      setPraise(words);
    },
  };
  function again(): void {
    setClean(true);
    setPraise(null);
  }

  const tools = praise === null && (
    <Button icon={real ? 'cards' : 'camera'} onClick={() => withRealCards.set(!real)}>
      {real ? 'On screen' : 'Real cards'}
    </Button>
  );
  return (
    <Stage course={game.course} title={lesson.title} tools={tools}>
      <title>{`${lesson.title} · Speed Referee`}</title>
      {praise !== null ? (
        <Finished game={game} lesson={lesson} praise={praise} onAgain={again} />
      ) : (
        inBrowser && (real ? <WithDeckInUse {...sitting} /> : <OnScreen {...sitting} />)
      )}
    </Stage>
  );
}
