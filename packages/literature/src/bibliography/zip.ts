import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { ApiError } from '#contract';
import { IMPORT_LIMITS, tooManyEntries, unreadableUpload, unsafePath, zipTooLarge } from './limits.ts';
import { Unreadable } from './reference.ts';

export interface ZipEntry {
  name: string;
  size: number;
  is_link: boolean;
  /** Throws `Unreadable`. */
  bytes(): Promise<Buffer>;
}

export interface Zip extends Disposable {
  /** Without folders, hidden files and what macOS and Windows add. */
  entries: ZipEntry[];
}

const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\.[^/.]|Thumbs\.db$|desktop\.ini$)|\/$/i;
const LINK_MODE = 0o12;

/** Reads a zip in place. Refuses one that is damaged, has paths that leave it, or would unpack to over 1 GB. */
export async function openZip(path: string): Promise<Zip> {
  // Names are decoded here: macOS writes UTF-8 without saying so.
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false }).catch(refuseDamaged);
  try {
    return { entries: await listZip(zip), [Symbol.dispose]: () => zip.close() };
  } catch (error) {
    zip.close();
    return refuseDamaged(error);
  }
}

async function listZip(zip: yauzl.ZipFile): Promise<ZipEntry[]> {
  // Zotero adds a folder for each attachment.
  if (zip.entryCount > 3 * IMPORT_LIMITS.entries) throw tooManyEntries();
  const entries: ZipEntry[] = [];
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileNameRaw.toString().replaceAll('\\', '/').replaceAll('\0', '').normalize();
    if (yauzl.validateFileName(name)) throw unsafePath(name);
    // A stream that outgrows the size that it declared is stopped by yauzl.
    unpacked += entry.uncompressedSize;
    if (unpacked > IMPORT_LIMITS.unpacked_bytes) throw zipTooLarge();
    if (SYSTEM_FILE.test(name)) continue;
    const is_link = entry.externalFileAttributes >>> 28 === LINK_MODE;
    entries.push({ name, size: entry.uncompressedSize, is_link, bytes: () => unpack(zip, entry) });
  }
  return entries;
}

async function unpack(zip: yauzl.ZipFile, entry: yauzl.Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable('The file is protected by a password. Zip it again without one.');
  if (entry.uncompressedSize > IMPORT_LIMITS.file_bytes) throw new Unreadable('The file is larger than 200 MB.');
  try {
    return await buffer(await zip.openReadStreamPromise(entry));
  } catch (error) {
    throw new Unreadable(`The file cannot be unpacked: ${(error as Error).message}.`);
  }
}

function refuseDamaged(error: unknown): never {
  if (error instanceof ApiError) throw error;
  throw unreadableUpload('The zip is damaged or incomplete. Create it again.');
}
