import { useEffect, useState } from 'react';

/** True once `subject` has stayed the same for this long. */
export function usePatience(subject: unknown, ms: number): boolean {
  const [waitedFor, setWaitedFor] = useState<{ subject: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setWaitedFor({ subject }), ms);
    return () => {
      clearTimeout(timer);
      setWaitedFor(null);
    };
  }, [subject, ms]);
  return waitedFor !== null && waitedFor.subject === subject;
}
