import type { Deck } from '@/lib/decks/deck';
import { HexalChip, HexalFace } from './hexal/card';
import { HexalPicker } from './hexal/picker';
import type { Pictures } from './pictures';
import { StandardChip, StandardFace, StandardPicker } from './standard/card';

const PICTURES: Record<string, Pictures> = {
  standard: {
    Face: StandardFace,
    Chip: StandardChip,
    answerSize: 'text-xl',
    Picker: StandardPicker,
  },
  hexal: { Face: HexalFace, Chip: HexalChip, answerSize: '', Picker: HexalPicker, hidesPick: true },
};

export const picturesOf = ({ id }: Deck): Pictures => PICTURES[id];
