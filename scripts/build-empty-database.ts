import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { EMPTY_DATABASE } from '../api/src/platform/database/embedded.ts';

const database = await PGlite.create();
const archive = await database.dumpDataDir('gzip');
await database.close();
await mkdir(dirname(EMPTY_DATABASE), { recursive: true });
await writeFile(EMPTY_DATABASE, Buffer.from(await archive.arrayBuffer()));
