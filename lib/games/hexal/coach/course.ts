import { hexalCardName } from '../../../decks/hexal/card-names';
import { cardCount } from '../../../log/phrases';
import type { Course, Scene, Sequel } from '../../course';
import { LEARNER, note } from '../../replies';
import { drawsOwed, isRoundStalled, type HexalRules, type Round } from '..';
import { hexalSteps } from './card-scripts';
import { explainMatch, needWords, withArticle } from './explanations';
import { HEXAL_LESSONS } from './lessons';
import { HEXAL_MISTAKES } from './mistakes';
import { awaitsCall, called, hasNoMatch, hexalHint, judgeHexalMove, targetIsDue } from './moves';
import { hexalTasks } from './screen-scripts';

function sequel(round: Round, scene: Scene): Sequel<Round> {
  const { said, waiting, nameOf } = scene;
  if (round.pause && awaitsCall(round)) {
    const { seat } = round.pause;
    if (seat === LEARNER) return { said: note('Your hand is empty. Call “Hexal!”') };
    const after = called(round);
    return { ...sequel(after, { ...scene, said: note(`${nameOf(seat)} calls “Hexal!”`) }), after };
  }
  if (targetIsDue(round)) return { said, countIn: true };
  if (waiting && isRoundStalled(round)) return { said: note('Everyone is stuck.'), countIn: true };
  const owed = drawsOwed(round)[LEARNER];
  return { said: owed ? note(`${said.words} Draw ${cardCount(owed)}.`) : said };
}

export const HEXAL_COURSE: Course<HexalRules, Round> = {
  path: '/learn/hexal/',
  titles: {
    '': 'Learn Hexal Speed',
    practice: 'Hexal Speed practice',
    progress: 'My Hexal Speed progress',
    rules: 'The rules of Hexal Speed',
  },
  lessons: HEXAL_LESSONS,
  tasks: hexalTasks,
  steps: hexalSteps,
  mistakes: HEXAL_MISTAKES,
  talk: (_, values) => ({
    a: (card) => withArticle(hexalCardName(card, values)),
    the: (card) => `the ${hexalCardName(card, values)}`,
    takes: (target) => needWords(target, values),
    explain: (card, target) => explainMatch(card, target, values),
  }),

  hint: hexalHint,
  judge: judgeHexalMove,
  isStuck: hasNoMatch,
  props: ['draw', 'sides', 'rival', 'call'],
  go: 'Go!',
  sequel,
  // A correction stays up to be read, unless it says what the covered target needed.
  news(_, { said, waiting, nameOf }, seat, card) {
    const news = `${nameOf(seat)} played the ${hexalCardName(card)}.`;
    if (said.mistake === 'no-match' || said.mistake === 'missed-match')
      return note(`${news} ${needWords(card)}`);
    return waiting || said.mood === 'wrong' ? said : note(news);
  },
};
