import { callWords, isCardCall, type Call, type Line } from '@/lib/log';
import { Icon } from '../ui/icons';
import { CardChip } from '../ui/playing-card';
import { useTerms } from '../ui/table-terms';

const LABELS: Record<Exclude<Call['type'], 'play'>, string> = {
  flip: 'Flip',
  foul: 'Foul',
  query: 'Unsure',
  beaten: 'Beaten',
  'take-back': 'Taken back',
  pause: 'Hexal',
  stall: 'Stuck',
  'flip-other': 'Flip too',
  reminder: 'Reminder',
  question: 'Asked',
  win: 'Win',
  draw: 'Draw',
};

interface Props {
  lines: Line[];
  names: readonly string[];
  onCorrect: (call: number) => void;
  className: string;
}

/** Every call of the game, newest first and one tap from its correction. A strip on a phone. */
export function CallList({ lines, names, onCorrect, className }: Props) {
  const terms = useTerms();
  const standing = lines.filter(({ status }) => status === 'stands').reverse();
  return (
    <ol
      aria-label="Calls"
      className={`relative flex gap-1 overflow-auto [contain:size] [scrollbar-width:thin] lg:flex-col ${className}`}
    >
      {standing.map(({ call, corrected }) => {
        const who = 'seat' in call && call.seat !== null ? names[call.seat] : null;
        return (
          <li key={call.id} className="shrink-0">
            <button
              type="button"
              onClick={() => onCorrect(call.id)}
              className="flex h-11 w-full items-center gap-2 rounded-xl bg-surface px-2 text-left text-sm -outline-offset-3 hover:bg-black/40 lg:text-base"
            >
              {isCardCall(call) && <CardChip card={call.card} />}
              {call.type === 'foul' && <Icon name="flag" className="text-foul" />}
              <span className="max-w-28 shrink-0 truncate font-semibold">
                {call.reason === 'target'
                  ? 'Target'
                  : call.type === 'play'
                    ? (who ?? 'Unknown')
                    : LABELS[call.type]}
              </span>{' '}
              <span className="min-w-0 flex-1 truncate text-muted max-lg:sr-only">
                {call.type === 'flip'
                  ? `On ${terms.pile(call.pile)}.`
                  : callWords(call, names, terms)}
              </span>
              {corrected && <span className="text-xs text-muted italic">corrected</span>}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
