import { wrap, type Remote } from 'comlink';
import pLimit from 'p-limit';
import type { ReaderApi } from './reader.worker';
import { Trouble } from '../capture/trouble';

/** Counted in ticks, so that a tab that was asleep is not blamed for the time. */
const PATIENCE = { ticks: 20, tickMs: 1000 };

/** The worker that runs TF.js. It does one job at a time, in the order asked. */
export class ReaderThread {
  /** The name of the TF.js backend, once the models are loaded. Rejects with a `Trouble`. */
  readonly ready: Promise<string>;
  private readonly worker = new Worker(new URL('./reader.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly api = wrap<ReaderApi>(this.worker);
  private readonly inTurn = pLimit(1);
  private crash: Error | null = null;
  private abandon: (error: Error) => void = () => {};

  constructor() {
    this.worker.addEventListener('error', (event) => this.stop(event.message));
    this.ready = this.ask((api) => api.start()).catch((error) => {
      throw Trouble.from(error, 'model');
    });
  }

  ask<Result>(job: (api: Remote<ReaderApi>) => Promise<Result>): Promise<Result> {
    return this.inTurn(
      () =>
        new Promise<Result>((resolve, reject) => {
          if (this.crash) return reject(this.crash);
          this.abandon = reject;
          job(this.api).then(resolve, reject);
        }),
    );
  }

  /** As `ask`, for a job of milliseconds. A worker that hangs on it is stopped. */
  askBriefly<Result>(job: (api: Remote<ReaderApi>) => Promise<Result>): Promise<Result> {
    let watchdog: ReturnType<typeof setInterval> | undefined;
    let ticks = 0;
    const tick = () => ++ticks >= PATIENCE.ticks && this.stop('It no longer answers.');
    return this.ask((api) => {
      watchdog = setInterval(tick, PATIENCE.tickMs);
      return job(api);
    }).finally(() => clearInterval(watchdog));
  }

  /** A dead worker never answers, so whoever is waiting is told here. */
  stop(why = ''): void {
    this.crash ??= new Error(why);
    this.abandon(this.crash);
    this.worker.terminate();
  }
}
