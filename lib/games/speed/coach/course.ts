import { aRank } from '../../../decks/standard/card-names';
import { inWords } from '../../../log/phrases';
import type { Course } from '../../course';
import { LEARNER, note } from '../../replies';
import { flipsLeft, isStalled, maySlap, viewOf, type HouseRules, type SpeedPosition } from '..';
import { cardSteps } from './card-scripts';
import { explainPlay, takesWords } from './explanations';
import { renamedLessons, SPEED_LESSONS } from './lessons';
import { SPEED_MISTAKES } from './mistakes';
import { hintFor, judgeMove, SLAP_NOW, speedHint } from './moves';
import { theRank } from './ranks';
import { screenTasks } from './screen-scripts';

/** These corrections speak of no top card, so they stay up to be read. */
const LASTING = ['sixth-card', 'two-at-once'];

export const SPEED_COURSE: Course<HouseRules, SpeedPosition> = {
  path: '/learn/',
  titles: {
    '': 'Learn',
    practice: 'Practice',
    progress: 'My progress',
    rules: 'The rules of Speed',
  },
  lessons: SPEED_LESSONS,
  renamed: renamedLessons,
  tasks: screenTasks,
  steps: cardSteps,
  mistakes: SPEED_MISTAKES,
  talk: (rules) => ({
    a: aRank,
    the: theRank,
    takes: (top) => takesWords(top, rules),
    explain: (card, top, tops) => explainPlay(card, top, rules, tops),
  }),

  hint: speedHint,
  judge: judgeMove,
  isStuck: (game, seat) =>
    game.faceDown.length === 0 && hintFor(viewOf(game, seat)).move.type === 'stuck',
  props: ['draw', 'sides', 'rival', 'run'],
  go: 'Flip!',
  sequel(game, { said, waiting }) {
    if (maySlap(game, LEARNER)) return { said: said.words === SLAP_NOW ? said : note(SLAP_NOW) };
    if (!waiting || !isStalled(game)) return { said };
    if (flipsLeft(game) > 0) return { said: note('You’re both stuck.'), countIn: true };
    const { words, after } = judgeMove(game, { type: 'stuck' });
    return { said: note(words), after, countIn: true };
  },
  // Advice on a covered card gives way to advice on the new.
  news(game, { said, nameOf }, seat, card, count) {
    if (maySlap(game, seat)) return note(`${nameOf(seat)} is out, but has still to slap. Quick!`);
    const run = count > 1 ? `a run of ${inWords(count)}, to ` : '';
    const news = `${nameOf(seat)} played ${run}${aRank(card)}.`;
    if (LASTING.includes(said.mistake ?? '')) return said;
    return note(said.mood === 'wrong' ? `${news} ${takesWords(card, game.rules)}` : news);
  },
};
