import type { AnyRules } from '../games/any-game';
import { hexalRules, MAX_PLAYERS, MIN_PLAYERS } from '../games/hexal/house-rules';
import { houseRules } from '../games/speed/house-rules';
import { report } from '../log/report';
import { checkOutFile, writeMatchFile } from './match-out';
import { nodeNetworks } from './node-networks';
import { isTaken } from './output-file';
import { clock, printReport } from './print-report';
import { Progress } from './progress';
import { refereeVideo, type RefereedVideo } from './video';

/** What a shell reports for a command ended by Ctrl-C. */
const INTERRUPTED = 130;

interface Options {
  game?: string;
  players?: string;
  json?: boolean;
  out?: string;
  force?: boolean;
}

function rulesFor(game: string, players: string): AnyRules {
  if (game === 'speed') {
    if (players && players !== '2') throw new Error(`Speed is for 2 players, not ${players}.`);
    return houseRules();
  }
  if (/^\d+$/.test(players)) return hexalRules({ players: Number(players) });
  throw new Error(`Hexal Speed needs --players, a number from ${MIN_PLAYERS} to ${MAX_PLAYERS}.`);
}

async function watch(file: string, rules: AnyRules, stop: AbortSignal): Promise<RefereedVideo> {
  const networks = await nodeNetworks();
  const progress = new Progress();
  const refereed = await refereeVideo(file, networks, {
    rules,
    stop,
    onFrame: (frame) => progress.show(frame),
  }).finally(() => progress.clear());
  if (stop.aborted) {
    console.error(`${file} was stopped at ${clock(progress.seconds)}: later calls are missing.`);
    process.exitCode = INTERRUPTED;
  }
  const { faults } = refereed;
  if (faults) console.error(`${file} ${faults}, so cards may have been missed or misread.`);
  return refereed;
}

/** A failure is told but not thrown, so that the calls are still printed. */
async function save(
  out: string,
  refereed: RefereedVideo,
  force: boolean,
  whole: boolean,
): Promise<void> {
  try {
    if (refereed.referee.logs.length === 0)
      console.error(`${out} was not written: no game had begun.`);
    else if (!whole && (await isTaken(out)))
      console.error(`${out} was left as it was: part of a match replaces nothing.`);
    else await writeMatchFile(out, refereed, force);
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}

export async function video(
  file: string,
  { game = 'speed', players = '', json = false, out, force = false }: Options,
): Promise<void> {
  const rules = rulesFor(game, players);
  if (out !== undefined) await checkOutFile(out, file, force);
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  // Held to the end: npm passes Ctrl-C on, so it may come a second time while the match is saved.
  process.on('SIGINT', stop);
  try {
    const refereed = await watch(file, rules, stopping.signal);
    // Saved first, since a closed or full output ends the command.
    if (out !== undefined) await save(out, refereed, force, !stopping.signal.aborted);
    printReport(report(rules, refereed.referee.logs), json);
  } finally {
    process.off('SIGINT', stop);
  }
}
