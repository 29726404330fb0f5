import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** A path inside the installed package. `api/src/` and `dist/api/` lie equally deep, so it holds for both. */
export const packagePath = (path: string): string => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const VERSION: string = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
