import { gameWith } from '../games/rules';
import { MatchFileError } from '../matches/file-error';
import { readJson } from '../matches/read-json';
import { tableOf, type Table } from '../session/table';
import { readInputFile } from './input-file';

export interface TableFlags {
  game?: string;
  players?: string;
  /** The name of a file. */
  rules?: string;
  names?: string;
}

const notRules = (detail: string) => new MatchFileError('foreign', `holds no rules: ${detail}`);

export async function chosenTable(flags: TableFlags): Promise<Table> {
  const { game, players, rules: file } = flags;
  const { fewest, most } = gameWith(game).players;
  const names = flags.names?.split(',');
  const unknown = fewest < most && (players ?? file ?? names) === undefined;
  if (unknown || (players !== undefined && !/^\d+$/.test(players))) {
    const range = fewest < most ? `a number from ${fewest} to ${most}` : `if at all, to be ${most}`;
    throw new Error(`${gameWith(game).name} needs --players, ${range}.`);
  }
  const count = players === undefined ? undefined : Number(players);
  if (file === undefined) return tableOf({ game, names }, count);
  const bytes = await readInputFile(file);
  try {
    return tableOf({ game, names, rules: readJson(bytes, notRules) }, count);
  } catch (error) {
    const { message } = error as Error;
    throw new Error(error instanceof MatchFileError ? error.about(file) : `${file}: ${message}`);
  }
}
