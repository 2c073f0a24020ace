export const WINDOW = { width: 1280, height: 800 };

/** The little that all three drivers do alike. Everything else is done by script, in the page. */
export interface Tab {
  goto(url: string): Promise<void>;
  /** The script is sent as text, so it sees only its arguments. They and its answer are JSON. */
  run<Args extends unknown[], Answer>(
    script: (...args: Args) => Answer,
    ...args: Args
  ): Promise<Awaited<Answer>>;
  /** Ends the browser. */
  close(): Promise<void>;
}
