import { CameraReferee } from '../session/camera-referee';
import { nameOf } from './ffmpeg';
import { checkOutFile, saveMatches } from './match-out';
import { nodeReaders } from './node-networks';
import { clock, printReport } from './print-report';
import { Progress } from './progress';
import { print, untilOutputEnds } from './standard-output';
import { chosenTable, type TableFlags } from './table-options';
import { watchVideo } from './video';

/** What a shell reports for a command ended by Ctrl-C. */
const INTERRUPTED = 130;

interface Options extends TableFlags {
  json?: boolean;
  live?: boolean;
  out?: string;
  force?: boolean;
}

export async function video(file: string, options: Options): Promise<void> {
  const { json = false, live = false, out, force = false } = options;
  const table = await chosenTable(options);
  if (out !== undefined) await checkOutFile(out, file, force);
  const stopping = new AbortController();
  const interrupt = () => {
    process.exitCode = INTERRUPTED;
    stopping.abort();
  };
  // Held to the end: npm passes Ctrl-C on, so it may come a second time while the match is saved.
  process.on('SIGINT', interrupt);
  untilOutputEnds(() => stopping.abort());
  const progress = new Progress();
  try {
    const referee = await CameraReferee.start(await nodeReaders(), table);
    const calls = watchVideo(file, referee, {
      stop: stopping.signal,
      onFrame: (frame) => progress.show(frame),
      onWarning: (sentence) => progress.tell(sentence),
    });
    for await (const call of calls) {
      if (!live) continue;
      progress.clear();
      print(JSON.stringify(call));
    }
    progress.clear();
    const whole = !stopping.signal.aborted;
    if (!whole)
      console.error(
        `${nameOf(file)} was stopped at ${clock(progress.seconds)}: later calls are missing.`,
      );
    if (out !== undefined) await saveMatches(out, await referee.matches(), force, whole);
    if (!live) printReport(referee.report(), json);
  } finally {
    progress.clear();
    process.off('SIGINT', interrupt);
  }
}
