import type { Deck } from '@/lib/decks/deck';
import { HexalChip, HexalFace } from './hexal/card';
import { HexalPicker } from './hexal/picker';
import { hexalPicture } from './hexal/picture';
import type { Pictures } from './pictures';
import { StandardChip, StandardFace, StandardPicker, standardPicture } from './standard/card';

const PICTURES: Record<string, Pictures> = {
  standard: {
    Face: StandardFace,
    address: standardPicture,
    Chip: StandardChip,
    answerSize: 'text-xl',
    Picker: StandardPicker,
  },
  hexal: {
    Face: HexalFace,
    address: hexalPicture,
    Chip: HexalChip,
    answerSize: '',
    Picker: HexalPicker,
    hidesPick: true,
  },
};

export const picturesOf = ({ id }: Deck): Pictures => PICTURES[id];
