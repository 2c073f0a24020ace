/** Tells whoever subscribed. */
export class Signal<Args extends unknown[] = []> {
  private readonly listeners = new Set<(...args: Args) => void>();

  /** Returns the function that ends the subscription. */
  readonly subscribe = (listener: (...args: Args) => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  emit(...args: Args): void {
    for (const listener of [...this.listeners]) listener(...args);
  }
}

/** A value that lives outside React and is replaced, never changed in place. */
export class Store<Value> {
  private readonly changed = new Signal<[Value]>();
  private value: Value;

  constructor(readonly first: Value) {
    this.value = first;
  }

  readonly get = (): Value => this.value;
  readonly subscribe = this.changed.subscribe;

  set(value: Value): void {
    if (Object.is(value, this.value)) return;
    this.value = value;
    this.changed.emit(value);
  }

  /** Resolves as soon as the value passes the test. */
  async until(test: (value: Value) => boolean): Promise<void> {
    if (test(this.value)) return;
    return new Promise((resolve) => {
      const stop = this.subscribe((value) => {
        if (!test(value)) return;
        stop();
        resolve();
      });
    });
  }

  /** Replaces some fields. It tells nobody when they are as they were. */
  update(fields: Partial<Value>): void {
    const keys = Object.keys(fields) as (keyof Value)[];
    if (keys.some((key) => fields[key] !== this.value[key])) this.set({ ...this.value, ...fields });
  }
}
