import { downloadZip } from '@/lib/browser/download';
import { matchLibrary, type Addition } from '@/lib/browser/match-library';
import { matchStore } from '@/lib/browser/match-store';
import { MatchFileError } from '@/lib/matches/file-error';
import { refusalWords } from '../match-words';

export interface Outcome {
  words: string;
  trouble: boolean;
}

const ADDED: Record<Addition['as'], string> = {
  new: 'added',
  updated: 'brought up to date',
  known: 'already in the library',
  copy: 'added beside your own copy, which was corrected differently',
};

const matches = (count: number): string => `${count} ${count === 1 ? 'match' : 'matches'}`;

export async function importFile(file: File): Promise<Outcome> {
  const refused = (words: string) => ({
    words: `${words} Nothing was imported from it.`,
    trouble: true,
  });
  let recordings;
  try {
    recordings = await (await import('@/lib/matches/archive')).readMatchFile(file);
  } catch (error) {
    if (error instanceof MatchFileError) return refused(error.about(file.name));
    return refused(`${file.name} could not be read. If it is a folder, zip it first.`);
  }
  try {
    const { additions, without } = await matchLibrary.add(recordings);
    const parts = Object.entries(ADDED).flatMap(([kind, words]) => {
      const count = additions.filter(({ as }) => as === kind).length;
      return count > 0 ? `${matches(count)} ${words}` : [];
    });
    const room = without ? ` There was no room for the ${without}.` : '';
    return { words: `${file.name}: ${parts.join(', ')}.${room}`, trouble: without !== null };
  } catch (error) {
    return refused(`${file.name} could not be stored. ${refusalWords(error)}`);
  }
}

export async function backUp(): Promise<Outcome> {
  try {
    const parts = await matchLibrary.backupParts();
    if (parts.length === 0) return { words: 'There is nothing to back up yet.', trouble: false };
    const stem = `Speed Referee backup ${new Date().toISOString().slice(0, 10)}`;
    for (const [i, ids] of parts.entries()) {
      const recordings = await Promise.all(ids.map((id) => matchStore.recording(id)));
      const part = parts.length > 1 ? ` part ${i + 1} of ${parts.length}` : '';
      await downloadZip(
        recordings.filter((recording) => recording !== null),
        stem + part,
      );
    }
    const files =
      parts.length > 1 ? ` in ${parts.length} files. Let the browser save them all` : '';
    return { words: `Backed up ${matches(parts.flat().length)}${files}.`, trouble: false };
  } catch (error) {
    return {
      words: `The backup failed and is not complete: ${(error as Error).message}`,
      trouble: true,
    };
  }
}
