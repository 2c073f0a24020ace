import { useId, type ComponentProps } from 'react';

const CONTROL = 'min-h-11 rounded-xl border border-line bg-surface px-3 text-base text-ink';

export function TextField({ label, ...input }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className="grid min-w-0 gap-1 text-sm font-medium text-muted">
      {label}
      <input className={`${CONTROL} w-full placeholder:text-muted`} autoComplete="off" {...input} />
    </label>
  );
}

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, checked, onChange }: ToggleProps) {
  return (
    <label className="flex min-h-12 cursor-pointer items-center justify-between gap-4">
      <span className="min-w-0 wrap-anywhere">{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
        className="flex h-7 w-12 shrink-0 cursor-pointer appearance-none items-center rounded-full border border-muted px-1 before:size-4.5 before:rounded-full before:bg-muted before:transition checked:border-accent checked:bg-accent checked:before:translate-x-5 checked:before:bg-on-accent"
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly { value: Value; name: string }[];
  onChange: (value: Value) => void;
}

/** A labelled drop-down list, on one line. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const { label, value, options, onChange } = props;
  const id = useId();
  return (
    <div className="flex min-h-13 items-center justify-between gap-4">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(options[event.target.selectedIndex].value)}
        className={`${CONTROL} paper max-w-[60%] shrink-0 truncate`}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The whole numbers from one to another, as the options of a `Choice`. */
export const numbers = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({ value: from + i, name: `${from + i}` }));

/** Waits in milliseconds, as the options of a `Choice`. */
export const waits = (...seconds: number[]) =>
  seconds.map((wait) => ({ value: wait * 1000, name: `${wait} seconds` }));
