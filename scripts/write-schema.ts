import { writeFileSync } from 'node:fs';
import { jsonSchema } from '../lib/matches/file-schema';
import { VERSION } from '../lib/matches/version';

const file = new URL(`../public/match-${VERSION}.schema.json`, import.meta.url);
writeFileSync(file, `${JSON.stringify(jsonSchema(), null, 2)}\n`);
