import type { ReactNode } from 'react';
import type { LiveMatch, LiveState } from '@/lib/browser/live-match';
import { cardName } from '@/lib/games/card-names';
import type { Outcome } from '@/lib/games/speed/outcome';
import type { Call, CardCall, Correction } from '@/lib/referee';
import { callWords, isCardCall, LOSS_WORDS, mustGoBack, outcomeWords } from '@/lib/referee';
import { Button } from '../ui/button';
import { CardChip } from '../ui/card-picker';
import { Icon, type IconName } from '../ui/icons';
import { useStore } from '../ui/use-store';
import { overruling } from './correction-dialog';

const LOOKS = {
  calm: 'bg-surface',
  asking: 'paper bg-surface text-ink',
  foul: 'bg-alarm text-white',
};
const LIKELY_CARDS = 3;

interface Banner {
  words: string;
  look: keyof typeof LOOKS;
  icon?: IconName;
  note?: string;
  answers?: ReactNode;
}

interface AnswerProps {
  match: LiveMatch;
  says: Correction;
  first?: boolean;
  children: ReactNode;
}

function Answer({ match, says, first, children }: AnswerProps) {
  return (
    <Button look={first ? 'primary' : 'plain'} onClick={() => match.correct(says)}>
      {children}
    </Button>
  );
}

function LikelyAnswers({ match, call }: { match: LiveMatch; call: CardCall }) {
  const { id, card, reason, alternatives } = call;
  return (
    <>
      {alternatives.slice(0, LIKELY_CARDS).map((other) => (
        <button
          key={other}
          type="button"
          aria-label={`It was the ${cardName(other)}`}
          onClick={() => match.correct({ type: 'card', call: id, card: other })}
          className="min-h-11 rounded-lg text-xl"
        >
          <CardChip card={other} />
        </button>
      ))}
      {reason === 'flip-or-play' && (
        <Answer match={match} says={{ type: 'as-flip', call: id }}>
          A flip
        </Answer>
      )}
      {card && (
        <Answer match={match} says={overruling(call)}>
          It’s fine
        </Answer>
      )}
    </>
  );
}

function aboutCall(match: LiveMatch, call: Call, words: string): Banner {
  if (mustGoBack(call)) {
    const answers = (
      <Answer match={match} says={overruling(call)}>
        Overrule
      </Answer>
    );
    return { words, look: call.type === 'foul' ? 'foul' : 'asking', icon: 'flag', answers };
  }
  if (isCardCall(call) && (call.type === 'query' || !call.card)) {
    const answers = <LikelyAnswers match={match} call={call} />;
    return { words, look: 'asking', icon: 'question', answers };
  }
  return { words, look: isCardCall(call) || call.type === 'take-back' ? 'calm' : 'asking' };
}

function aboutEnding(match: LiveMatch, state: LiveState): Banner | null {
  const { sheet, names, score, rules, announcement } = state;
  const { result, question } = sheet;
  const playOn = (
    <Answer match={match} says={{ type: 'result', outcome: null }}>
      Still playing
    </Answer>
  );
  const short = (outcome: Outcome) =>
    outcome.type === 'win' ? `${names[outcome.seat]} won` : 'It’s a draw';

  if (result?.provisional) {
    const asked = announcement?.call?.id === result.call && announcement.words;
    const answers = (
      <>
        <Answer match={match} says={{ type: 'confirm' }} first>
          Yes, {result.type === 'win' ? short(result) : 'a draw'}
        </Answer>
        {playOn}
      </>
    );
    return { words: asked || outcomeWords(result, names), look: 'asking', answers };
  }
  if (result) {
    const tally = `${names[0]} ${score.wins[0]}, ${names[1]} ${score.wins[1]}.`;
    const won = score.winner !== null && `${names[score.winner]} takes the match.`;
    const note = [rules.winsNeeded > 1 && tally, rules.winsNeeded > 1 && won];
    if (!match.lookout.viewfinder.isVideo) note.push('Deal to play again.');
    const words = outcomeWords(result, names);
    return { words, look: 'asking', note: note.filter(Boolean).join(' ') };
  }
  if (!question) return null;
  const likely = question.likely.map((outcome, i) => (
    <Answer key={i} match={match} says={{ type: 'result', outcome }} first={i === 0}>
      {short(outcome)}
    </Answer>
  ));
  const answers = (
    <>
      {likely}
      {playOn}
    </>
  );
  return { words: callWords(question, names), look: 'asking', icon: 'question', answers };
}

function bannerFor(match: LiveMatch, state: LiveState, videoEnded: boolean): Banner {
  const { sheet, paused, announcement } = state;
  if (paused) return { words: LOSS_WORDS.paused, look: 'asking', icon: 'pause' };
  const ending = aboutEnding(match, state);
  if (ending) return ending;
  if (sheet.gathered) {
    return { words: 'The cards were gathered with no result.', look: 'asking' };
  }
  if (videoEnded) return { words: 'The video ended before the game did.', look: 'asking' };
  if (sheet.lost) return { words: LOSS_WORDS[sheet.lost], look: 'asking', icon: 'blind' };
  const { words = '', call: announced } = announcement ?? {};
  const line = sheet.lines.findLast(({ call }) => call.id === announced?.id);
  if (line && line.status !== 'stands') return { words: 'Play on.', look: 'calm' };
  return line ? aboutCall(match, line.call, words) : { words, look: 'calm' };
}

/** The referee's latest words, with the answers that the players are likely to give. */
export function CallBanner({ match, children }: { match: LiveMatch; children?: ReactNode }) {
  const state = useStore(match.state);
  const beat = useStore(match.voice.beat);
  const { ended } = useStore(match.lookout.viewfinder.state);
  const { words, look, icon, note, answers } = bannerFor(match, state, ended);

  return (
    <div
      className={`flex min-h-30 flex-wrap content-center items-center justify-center gap-x-5 gap-y-2 rounded-2xl px-3 py-2 text-center lg:min-h-36 lg:px-6 short:min-h-20 ${LOOKS[look]}`}
    >
      <div role="status" aria-label="Latest call" className="min-w-0">
        <p className="font-display text-2xl leading-tight font-bold text-balance wrap-anywhere lg:text-4xl short:text-xl">
          {icon && <Icon name={icon} className="mr-2 inline align-[-0.2em]" />}
          {words}
        </p>
        {note && <p className="text-muted lg:text-xl">{note}</p>}
      </div>
      {beat !== null && (
        <p aria-hidden className="w-full text-4xl font-bold lg:text-6xl short:w-auto">
          {beat || 'Flip!'}
        </p>
      )}
      <div className="flex flex-wrap items-center justify-center gap-2 empty:hidden">
        {answers}
        {state.undoable !== null && (
          <Button icon="undo" onClick={() => match.undo()}>
            Undo
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
