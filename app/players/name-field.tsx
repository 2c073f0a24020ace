import { LONGEST_NAME } from '@/lib/players/players';
import { TextField } from '../ui/fields';

interface Props {
  label: string;
  name: string;
  autoFocus?: boolean;
  onChange: (name: string) => void;
}

export function NameField({ label, name, autoFocus, onChange }: Props) {
  return (
    <TextField
      label={label}
      dir="auto"
      autoFocus={autoFocus}
      value={name}
      maxLength={LONGEST_NAME}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
