import type { ReactNode } from 'react';
import { Icon } from './icons';

interface Props {
  title: string;
  /** Something went wrong: marked as such, and read out at once by a screen reader. */
  trouble?: boolean;
  className?: string;
  children?: ReactNode;
}

/** The title names the cause, and the rest gives the way out. */
export function Notice({ title, trouble, className = '', children }: Props) {
  return (
    <div
      role={trouble ? 'alert' : 'status'}
      className={`paper max-w-xl rounded-2xl border border-line bg-surface p-5 text-ink ${className}`}
    >
      <h2 className="flex items-start gap-2.5 text-xl wrap-anywhere">
        {trouble && <Icon name="warning" className="mt-0.5 text-foul" />}
        {title}
      </h2>
      {children && <div className="mt-1.5 text-muted">{children}</div>}
    </div>
  );
}

/** A line that says what went wrong. */
export function Alert({ className = '', children }: { className?: string; children: ReactNode }) {
  return (
    <p role="alert" className={`font-medium text-foul ${className}`}>
      {children}
    </p>
  );
}
