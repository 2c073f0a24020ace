import { causeOf } from './system-error';

let ended = false;
let onEnd = (): void => process.exit();

/** Prints a line of a command's result. */
export function print(line: string): void {
  if (ended) return;
  process.stdout.write(line);
  // Node says nothing of a write that a filling disk cut short, but the next one fails.
  process.stdout.write('\n');
}

/** Ends the command when its output goes nowhere. A closed pipe, as with `| head`, is no failure. */
export function exitOnFailedOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (!ended && error.code !== 'EPIPE') {
      console.error(`The output can't be written: ${causeOf(error)}.`);
      process.exitCode = 1;
    }
    ended = true;
    onEnd();
  });
}

/** For a command that has something to save: it is told to `stop`, and ends by itself. */
export function untilOutputEnds(stop: () => void): void {
  onEnd = stop;
}
