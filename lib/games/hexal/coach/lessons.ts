export const HEXAL_LESSONS = [
  { id: 'hexal-deal', title: 'The deal', picture: ['hexal-back', 'hexal-back', 'hexal-back'] },
  { id: 'hexal-colour', title: 'Same colour', picture: ['blue-moon-2', 'blue-pinwheel-5'] },
  { id: 'hexal-shape', title: 'Same shape', picture: ['red-star-1', 'green-star-4'] },
  { id: 'hexal-number', title: 'Same number', picture: ['purple-circle-3', 'yellow-square-3'] },
  { id: 'hexal-say', title: 'Say it!', picture: ['red-triangle-6', 'red-moon-4'] },
  {
    id: 'hexal-chain',
    title: 'Keep going',
    picture: ['green-circle-2', 'green-star-5', 'black-star-1'],
  },
  { id: 'hexal-call', title: 'Call “Hexal!”', picture: ['purple-pinwheel-6'] },
  {
    id: 'hexal-refill',
    title: 'Back to six',
    picture: ['yellow-moon-1', 'blue-square-6', 'hexal-back'],
  },
  { id: 'hexal-stuck', title: 'All stuck?', picture: ['hexal-back', 'red-circle-5'] },
  { id: 'hexal-winning', title: 'Winning', picture: ['yellow-star-1'] },
] as const;

export type HexalLessonId = (typeof HEXAL_LESSONS)[number]['id'];
