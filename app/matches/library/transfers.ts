import { downloadZip } from '@/lib/browser/page/download';
import { packExtras, readExtras } from '@/lib/browser/storage/backup-extras';
import type { ExtraName, Restored } from '@/lib/browser/storage/backup-extras';
import { matchLibrary, type Addition } from '@/lib/browser/storage/match-library';
import { allOf } from '@/lib/log';
import { MatchFileError } from '@/lib/matches/file-error';
import { resultChangeWords } from '../change-words';
import { matchesWords, refusalWords } from '../match-words';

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

const EXTRAS: Record<ExtraName, string> = {
  players: 'the players',
  settings: 'the settings',
  progress: 'lesson progress',
  evenings: 'the evenings',
  'speed-deck': 'the taught Speed deck',
  'hexal-deck': 'the taught Hexal deck',
};

const RESTORED: Record<Restored, (what: string) => string> = {
  added: (what) => `Restored ${what}.`,
  known: (what) => `Nothing new in ${what}.`,
  partly: (what) => `Restored ${what}, but for those chosen otherwise here.`,
  binned: (what) => `Put ${what} in the bin, since another is in use here.`,
  unkept: (what) => `This browser keeps ${what} only until the page is closed.`,
};

function addedWords(additions: Addition[]): string[] {
  const parts = Object.entries(ADDED).flatMap(([kind, words]) => {
    const count = additions.filter(({ as }) => as === kind).length;
    return count > 0 ? `${matchesWords(count)} ${words}` : [];
  });
  const results = additions.flatMap(({ changed }) => (changed && resultChangeWords(changed)) ?? []);
  return parts.length > 0 ? [`${parts.join(', ')}.`, ...results] : [];
}

/** Each part is tried by itself, so that one failure costs no other. */
async function restoreExtras(extras: ReturnType<typeof readExtras>): Promise<Outcome[]> {
  const restored = new Map<Restored, string[]>();
  const failed: Outcome[] = [];
  for (const { name, restore } of extras) {
    try {
      const how = await restore();
      restored.set(how, [...(restored.get(how) ?? []), EXTRAS[name]]);
    } catch (error) {
      const words = `Could not restore ${EXTRAS[name]}. ${refusalWords(error)}`;
      failed.push({ words, trouble: true });
    }
  }
  const done = [...restored].map(([how, names]) => ({
    words: RESTORED[how](allOf(names)),
    trouble: how === 'unkept',
  }));
  return [...done, ...failed];
}

export async function importFile(file: File): Promise<Outcome> {
  const refused = (words: string) => ({
    words: `${words} Nothing was imported from it.`,
    trouble: true,
  });
  let archive, extras, added;
  try {
    archive = await (await import('@/lib/matches/archive')).readArchive(file);
    extras = readExtras(archive.extras);
  } catch (error) {
    if (error instanceof MatchFileError) return refused(error.about(file.name));
    return refused(`${file.name} could not be read. If it is a folder, zip it first.`);
  }
  if (archive.recordings.length + extras.length === 0)
    return refused(`${file.name} holds nothing that this version of the app knows.`);
  // The list of players comes first, since the matches speak of it.
  const others = await restoreExtras(extras);
  try {
    added = await matchLibrary.add(archive.recordings);
  } catch (error) {
    const words = `The matches in ${file.name} could not be stored. ${refusalWords(error)}`;
    return { words: [words, ...others.map((other) => other.words)].join(' '), trouble: true };
  }
  const { additions, without } = added;
  const sentences = [
    ...addedWords(additions),
    ...(without ? [`There was no room for the ${without}.`] : []),
    ...others.map(({ words }) => words),
  ];
  return {
    words: `${file.name}: ${sentences.join(' ')}`,
    trouble: without !== null || others.some(({ trouble }) => trouble),
  };
}

/** The first zip holds all that is not a match. */
export async function backUp(): Promise<Outcome> {
  try {
    const groups = await matchLibrary.backupParts();
    const extras = await packExtras();
    const count = groups.flat().length;
    const held = [
      ...(count > 0 ? [matchesWords(count)] : []),
      ...extras.names.map((name) => EXTRAS[name]),
    ];
    if (held.length === 0) return { words: 'There is nothing to back up yet.', trouble: false };
    const parts = count > 0 ? groups : [[]];
    const stem = `Speed Referee backup ${new Date().toISOString().slice(0, 10)}`;
    for (const [i, ids] of parts.entries()) {
      const recordings = await Promise.all(ids.map((id) => matchLibrary.forBackup(id)));
      const part = parts.length > 1 ? ` part ${i + 1} of ${parts.length}` : '';
      await downloadZip(
        recordings.filter((recording) => recording !== null),
        stem + part,
        i === 0 ? extras.files : {},
      );
    }
    const files =
      parts.length > 1 ? ` in ${parts.length} files. Let the browser save them all` : '';
    return { words: `Backed up ${allOf(held)}${files}.`, trouble: false };
  } catch (error) {
    return {
      words: `The backup failed and is not complete: ${(error as Error).message}`,
      trouble: true,
    };
  }
}
