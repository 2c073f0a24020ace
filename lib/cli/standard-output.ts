import { causeOf } from './system-error';

/** Prints a line of a command's result. */
export function print(line: string): void {
  process.stdout.write(line);
  // Node says nothing of a write that a filling disk cut short, but the next one fails.
  process.stdout.write('\n');
}

/** Ends the command when its output goes nowhere. A closed pipe, as with `| head`, is no failure. */
export function exitOnFailedOutput(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') {
      console.error(`The output can't be written: ${causeOf(error)}.`);
      process.exitCode = 1;
    }
    process.exit();
  });
}
