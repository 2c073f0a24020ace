import { foldLog, termsOf } from '@/lib/log';
import { correctionHistory } from '@/lib/matches/correction-history';
import { namesOf, type Match } from '@/lib/matches/match';
import { summaryOf } from '@/lib/matches/summary';
import { correctionWords } from '@/lib/matches/verdict';
import { counted, playersWords, scoreWords } from './match-words';

export interface Change {
  before: Match;
  after: Match;
}

/** Null when the result is as it was. */
export function resultChangeWords({ before, after }: Change): string | null {
  const [was, is] = [before, after].map((match) => scoreWords(summaryOf(match)));
  return was === is ? null : `${playersWords(after)} was “${was}” and is now “${is}”.`;
}

/** What another copy added to a match: a sentence for each correction, and one for new calls. */
export function changeWords({ before, after }: Change): string[] {
  const [names, terms] = [namesOf(after), termsOf(after.rules, after.deck?.names)];
  let calls = 0;
  const corrections = after.games.flatMap(({ log }, game) => {
    const old = before.games[game]?.log ?? [];
    const [{ lines }, known] = [foldLog(after.rules, log), correctionHistory(old)];
    calls += log.slice(old.length).filter(({ kind }) => kind === 'call').length;
    return correctionHistory(log).flatMap(({ entry, undone }) => {
      const wasUndone = known.find((made) => made.entry.id === entry.id)?.undone ?? true;
      const words = correctionWords(entry, lines, names, terms);
      return undone === wasUndone ? [] : `${undone ? 'Undone: ' : ''}${words}`;
    });
  });
  return calls > 0 ? [`It gained ${counted(calls, 'later call')}.`, ...corrections] : corrections;
}
