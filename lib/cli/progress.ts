import { clock } from './print-report';
import type { VideoFrame } from './video-file';

const TERMINAL_STEP_MS = 200;
/** A log file gets whole lines, and few of them. */
const LOG_STEP_MS = 30_000;

/** Says on standard error how much of a video has been watched. */
export class Progress {
  seconds = 0;
  private readonly inTerminal = process.stderr.isTTY;
  private shownAt = performance.now();

  show({ t, durationMs }: VideoFrame): void {
    this.seconds = t / 1000;
    const now = performance.now();
    if (now - this.shownAt < (this.inTerminal ? TERMINAL_STEP_MS : LOG_STEP_MS)) return;
    this.shownAt = now;
    const words = `Watched ${clock(this.seconds)}${durationMs ? ` of ${clock(durationMs / 1000)}` : ''}`;
    // The cursor is left at the start, so that a warning replaces the line.
    process.stderr.write(this.inTerminal ? `${words}. Ctrl-C stops.\x1b[K\r` : `${words}\n`);
  }

  tell(sentence: string): void {
    this.clear();
    console.error(sentence);
  }

  clear(): void {
    if (this.inTerminal) process.stderr.write('\r\x1b[K');
  }
}
