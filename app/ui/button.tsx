import Link from 'next/link';
import type { ComponentProps } from 'react';
import { Icon, type IconName } from './icons';

const LOOKS = {
  primary: 'border-transparent bg-accent text-on-accent shadow-sm hover:brightness-105',
  plain: 'border-line bg-surface text-ink hover:border-ink',
  quiet: 'border-transparent text-ink hover:bg-ink/10',
  danger: 'border-transparent bg-alarm text-white hover:brightness-110',
};

interface Style {
  /** One `primary` a screen. */
  look?: keyof typeof LOOKS;
  large?: boolean;
  icon?: IconName;
  className?: string;
}

function buttonClass({ look = 'plain', large, className = '' }: Style = {}): string {
  const size = large ? 'min-h-14 px-6 text-lg' : 'min-h-11 min-w-11 px-4';
  return `inline-flex cursor-pointer items-center justify-center gap-2 rounded-full border font-semibold transition disabled:cursor-default disabled:opacity-50 ${size} ${LOOKS[look]} ${className}`;
}

export function Button(props: Style & ComponentProps<'button'>) {
  const { look, large, icon, className, children, ...rest } = props;
  return (
    <button type="button" className={buttonClass({ look, large, className })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function ButtonLink(props: Style & ComponentProps<typeof Link>) {
  const { look, large, icon, className, children, ...rest } = props;
  return (
    <Link prefetch={false} className={buttonClass({ look, large, className })} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}

/** A button that opens the file chooser. Choosing the same file again counts again. */
export function FileButton(
  props: Style & {
    accept: string;
    multiple?: boolean;
    onFile: (file: File) => void;
    children: string;
  },
) {
  const { accept, multiple, onFile, icon, children, ...style } = props;
  return (
    <label
      className={`${buttonClass(style)} relative outline-offset-2 outline-ink has-focus-visible:outline-3`}
    >
      {icon && <Icon name={icon} />}
      {children}
      <input
        type="file"
        accept={accept}
        multiple={multiple}
        className="sr-only"
        onChange={({ target }) => {
          for (const file of target.files ?? []) onFile(file);
          target.value = '';
        }}
      />
    </label>
  );
}
