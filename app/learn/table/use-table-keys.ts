import { useEffect, useEffectEvent } from 'react';

/** Runs the action for a key, by its lower-case name, unless a dialog or a field has the keys. */
export function useTableKeys(actions: Record<string, (() => void) | false | undefined>): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
    const busy = target instanceof Element && target.closest('dialog, input, select');
    const action = actions[key.toLowerCase()];
    if (!action || busy || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    if (!repeat) action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => press(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
