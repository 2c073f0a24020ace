import * as z from 'zod/mini';

/** Why it is not being kept, or had to start afresh. */
export type SavingTrouble = 'no-storage' | 'newer' | 'damaged' | null;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** One key of `localStorage`. What is damaged is put aside, and what is newer is left alone. */
export class SavedJson<Value> {
  trouble: SavingTrouble = null;

  constructor(
    private readonly storage: () => Storage,
    private readonly key: string,
    private readonly version: number,
    private readonly schema: z.ZodMiniType<Value>,
  ) {}

  /** Nothing when there is nothing to read, or when the page holds changes that it lacks. */
  read(): Value | undefined {
    if (this.trouble === 'no-storage') return;
    try {
      const text = this.storage().getItem(this.key);
      if (text === null) return;
      const stored = parsed(text);
      const { data } = this.schema.safeParse(stored);
      if (data) return data;
      const newer = z.object({ version: z.number().check(z.gt(this.version)) }).safeParse(stored);
      if (!newer.success) this.storage().setItem(`${this.key}.damaged`, text);
      this.trouble = newer.success ? 'newer' : 'damaged';
    } catch {
      this.trouble = 'no-storage';
    }
  }

  write(value: Value): void {
    if (this.trouble === 'newer') return;
    try {
      this.storage().setItem(this.key, JSON.stringify(value));
      if (this.trouble === 'no-storage') this.trouble = null;
    } catch {
      this.trouble = 'no-storage';
    }
  }

  /** How a restore went, once it has been written. */
  outcome(gained: boolean): 'added' | 'known' | 'unkept' {
    if (this.trouble === 'newer' || this.trouble === 'no-storage') return 'unkept';
    return gained ? 'added' : 'known';
  }
}
