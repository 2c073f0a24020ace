import type { Terms } from '@/lib/log/terms';
import { Choice } from './fields';

interface Props {
  game: Terms['game'];
  /** The wins needed. */
  value: number;
  onChange: (winsNeeded: number) => void;
}

export function MatchChoice({ game, ...choice }: Props) {
  const options = [
    { value: 1, name: `One ${game}` },
    { value: 2, name: 'First to two wins' },
    { value: 3, name: 'First to three wins' },
  ];
  return <Choice label="Match" options={options} {...choice} />;
}
