import { useEffect, useState } from 'react';

export type Settled<Value> =
  { value: Value; error?: undefined } | { value?: undefined; error: unknown };

/** What `ask` resolves to, asked again when it changes. The last answer stays until the next. */
export function useSettled<Value>(ask: () => Promise<Value>): Settled<Value> | null {
  const [answer, setAnswer] = useState<Settled<Value> | null>(null);
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer({ value }),
      (error: unknown) => wanted && setAnswer({ error }),
    );
    return () => void (wanted = false);
  }, [ask]);
  return answer;
}
