import { ENDINGS, type Attempt, type Ending, type Task } from '@/lib/coach/tasks';
import { ATTRIBUTES, targetOf } from '@/lib/games/hexal';
import { Button } from '../../ui/button';
import { Value } from '../table/target-guides';

const ENDING_ICONS = { win: 'flag', draw: 'equal', reshuffle: 'swap' } as const;
const LIT = 'learn-beckon rounded-full!';

interface Props {
  task: Task & { kind: 'ending' | 'naming' };
  hint: Attempt | null;
  onAnswer: (answer: Attempt) => void;
}

/** The buttons for a task that asks a question. */
export function Answers({ task, hint, onAnswer }: Props) {
  if (task.kind === 'ending') {
    return (Object.keys(ENDINGS) as Ending[]).map((ending) => (
      <Button
        key={ending}
        icon={ENDING_ICONS[ending]}
        className={hint?.type === 'ending' && hint.ending === ending ? LIT : ''}
        onClick={() => onAnswer({ type: 'ending', ending })}
      >
        {ENDINGS[ending]}
      </Button>
    ));
  }
  const card = targetOf(task.game);
  return (
    card &&
    ATTRIBUTES.map((attribute) => (
      <Button
        key={attribute}
        className={`bg-white! text-lg sm:text-2xl short:text-base ${hint?.type === 'naming' && hint.attribute === attribute ? LIT : ''}`}
        onClick={() => onAnswer({ type: 'naming', attribute })}
      >
        <Value card={card} attribute={attribute} />
      </Button>
    ))
  );
}
