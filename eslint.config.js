import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const GEOMETRY = 'vision/image/geometry';

/** The folders of lib/ that each one may import. `browser` and `cli` sit on top of them all. */
const MAY_IMPORT = {
  decks: [],
  // The log's types and phrases, and the coach's spots, are what a game is written in.
  games: ['decks', 'log/(calls|doubts|lines|phrases|scoresheet)', 'coach/spots', GEOMETRY],
  log: ['decks', 'games'],
  artwork: ['decks'],
  vision: ['decks'],
  table: ['games/layout', 'vision'],
  tracking: ['games', 'log', 'vision/chances', GEOMETRY],
  pipeline: ['decks', 'games', 'log', 'vision', 'table', 'tracking'],
  referee: ['decks', 'games', 'log', 'tracking', 'vision/chances'],
  players: ['games'],
  matches: ['decks', 'players', 'games', 'tracking', 'log'],
  records: ['games', 'log', 'players', 'matches'],
  evening: ['players', 'matches', 'records'],
  coach: ['decks', 'players', 'games', 'log', GEOMETRY],
  session: ['decks', 'games', 'log', 'vision', 'tracking', 'pipeline', 'referee', 'matches'],
  pairing: ['log', 'pipeline/table-view', 'players', 'matches', 'session'],
  library: ['decks', 'games', 'log', 'vision', 'matches', 'session', 'cli'],
  browser: [
    'decks',
    'games',
    'log',
    'vision',
    'tracking',
    'pipeline',
    'matches',
    'session',
    'players',
    'coach',
    'pairing',
    'records',
    'evening',
  ],
  cli: ['decks', 'games', 'log', 'artwork', 'vision', 'pipeline', 'matches', 'session', 'pairing'],
};
const PURE = [
  'decks',
  'games',
  'log',
  'table',
  'tracking',
  'referee',
  'players',
  'coach',
  'records',
  'evening',
];

const TENSORFLOW = { regex: '^@tensorflow/', message: 'Only lib/vision imports TF.js.' };
const REACT = { regex: '^(react|next)(/|$)|^@/', message: 'lib/ knows nothing of the pages.' };
const ONE_GAME = {
  regex: '^(\\.\\./)+(games/)?(speed|hexal)(/|$)',
  message: 'Ask the Game. Only lib/games/list.ts names one.',
};
const NODE = { regex: '^node:|^sharp$', message: 'Only lib/cli runs in Node alone.' };
const NETWORKS = {
  regex:
    '/vision/(runtime/(networks|backend)|read/(card-reader|top-card|hexal/.*reader|still|spread))$',
  allowTypeImports: true,
  message: 'This would load TF.js. Take its types only.',
};

function importRules(folder, allowed) {
  const others = Object.keys(MAY_IMPORT).filter((other) => other !== folder);
  const exceptions = allowed.map((path) => `(?!${path}(/|$))`).join('');
  const patterns = [
    REACT,
    {
      regex: `^(\\.\\./)+${exceptions}(${[...others, 'app'].join('|')})/`,
      message: `lib/${folder} may import: ${allowed.join(', ') || 'no other folder'}.`,
    },
  ];
  if (!['library', 'vision', 'decks'].includes(folder)) patterns.push(ONE_GAME);
  if (folder !== 'vision') patterns.push(TENSORFLOW);
  if (folder !== 'cli') patterns.push(NODE);
  if (PURE.includes(folder)) patterns.push(NETWORKS);
  return {
    files: [`lib/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['.next', '.cache', 'out', 'dist', 'public', 'test-results', 'next-env.d.ts']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  Object.entries(MAY_IMPORT).map(([folder, allowed]) => importRules(folder, allowed)),
  {
    files: PURE.map((folder) => `lib/${folder}/**`),
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'performance', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seeded generator.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  {
    files: ['app/**'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [TENSORFLOW, NODE, NETWORKS] },
      ],
      'no-restricted-syntax': [
        'error',
        ...['Literal[value=/^\\x2f/]', '* > TemplateLiteral[quasis.0.value.raw=/^\\x2f/]'].map(
          (path) => ({
            selector: `JSXOpeningElement[name.name=/^[a-z]/] > JSXAttribute[name.name=/^(src|href)$/] > ${path}`,
            message: 'Use sitePath() or next/link, or this breaks under a sub-path.',
          }),
        ),
      ],
    },
  },
);
