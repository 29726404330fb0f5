import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { isCountry } from '../../core/countries.ts';
import { Problem } from '../../platform/problem.ts';
import { MEGABYTE } from '../../platform/sizes.ts';
import { filesInZip } from '../../platform/unzip.ts';

/** For a file, and for what a zip holds. */
const MOST_MEGABYTES = 64;
export const MOST_BYTES = MOST_MEGABYTES * MEGABYTE;
const ZIP_STARTS = ['504b0304', '504b0506'];
const DOWNLOAD_TIMEOUT_MS = 120_000;

export const unusableSource = (source: string, reason: string): Problem =>
  new Problem(400, 'unusable_postcodes', `${source}: ${reason}`);

const tooLarge = (source: string): Problem =>
  unusableSource(source, `It holds more than ${MOST_MEGABYTES} MB. Import each country from a file of its own.`);

async function readAll(source: string, stream: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MOST_BYTES) throw tooLarge(source);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function download(country: string, baseUrl: string): Promise<Buffer> {
  if (!isCountry(country)) throw unusableSource(country, 'This is no ISO 3166 country code, such as DE or GB.');
  const url = `${baseUrl}/${country}.zip`;
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (response.ok && response.body) return await readAll(country, response.body);
    await response.body?.cancel();
    const meaning = response.status === 404 ? 'It has no postcodes for this country.' : 'Try again later.';
    throw unusableSource(country, `${url} answered ${response.status}. ${meaning}`);
  } catch (error) {
    if (error instanceof Problem) throw error;
    const { message } = ((error as Error).cause ?? error) as Error;
    throw unusableSource(
      country,
      `${url} could not be downloaded (${message}). Fetch it yourself, and import the file.`,
    );
  }
}

async function readFromDisk(source: string, folder: string): Promise<Buffer> {
  const path = resolve(folder, source);
  return readAll(source, createReadStream(path)).catch((error) => {
    if (error instanceof Problem) throw error;
    const reason = error.code === 'ENOENT' ? `There is no file ${path}.` : `It cannot be read (${error.code}).`;
    throw unusableSource(source, reason);
  });
}

async function unzip(source: string, zip: Buffer): Promise<Buffer> {
  const isTable = (name: string): boolean => /(?:^|\/)(?!\.|readme)[^/]+\.(?:txt|tsv|csv)$/i.test(name);
  try {
    const [table, another] = (await filesInZip(zip)).filter(({ name }) => isTable(name));
    if (!table) throw unusableSource(source, 'It holds no .txt file of postcodes.');
    if (another) throw unusableSource(source, 'It holds several tables. Unpack it, and import the files.');
    if (table.size > MOST_BYTES) throw tooLarge(source);
    return await table.unpack();
  } catch (error) {
    throw error instanceof Problem ? error : unusableSource(source, 'The zip is damaged. Download it again.');
  }
}

export const unpacked = async (source: string, bytes: Buffer): Promise<Buffer> =>
  ZIP_STARTS.includes(bytes.toString('hex', 0, 4)) ? unzip(source, bytes) : bytes;

export const isCountryCode = (source: string): boolean => /^[a-z]{2}$/i.test(source);

/** The table in a file, in a zip, or in the download for a country code. */
export async function readSource(source: string, folder: string, baseUrl: string): Promise<Buffer> {
  const bytes = await (isCountryCode(source) ? download(source.toUpperCase(), baseUrl) : readFromDisk(source, folder));
  return unpacked(source, bytes);
}
