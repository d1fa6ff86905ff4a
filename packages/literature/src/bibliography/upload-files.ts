import { open, readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { ApiError } from '#contract';
import { IMPORT_LIMITS, tooManyEntries, unreadableUpload, unsafePath, zipTooLarge } from './limits.ts';
import { extensionOf, isBibliographyName } from './read-text.ts';
import { Unreadable } from './reference.ts';

export interface Upload {
  name: string;
  path: string;
}

export interface UploadedFile {
  /** Its path inside the zip, or the upload's own name. */
  name: string;
  kind: 'bibliography' | 'pdf' | 'other';
  size: number;
  bytes(): Promise<Buffer>;
}

export interface UploadedFiles extends Disposable {
  files: UploadedFile[];
}

const SYSTEM_FILE = /(?:^|\/)(?:__MACOSX\/|\.[^/.]|Thumbs\.db$|desktop\.ini$)|\/$/i;

/** The files of an upload. A zip is read in place: nothing is ever unpacked under a name that it chose. */
export async function openUpload({ name, path }: Upload): Promise<UploadedFiles> {
  const { size } = await stat(path);
  const signature = await signatureOf(path);
  if (signature.startsWith('PK\x03\x04') || extensionOf(name) === 'zip') return openZip(path);
  const kind = signature === '%PDF-' || extensionOf(name) === 'pdf' ? 'pdf' : 'bibliography';
  return { files: [{ name, kind, size, bytes: () => readFile(path) }], [Symbol.dispose]() {} };
}

async function signatureOf(path: string): Promise<string> {
  await using file = await open(path);
  return (await file.read(Buffer.alloc(5), 0, 5, 0)).buffer.toString('latin1');
}

async function openZip(path: string): Promise<UploadedFiles> {
  // Names are decoded here: macOS writes UTF-8 without saying so.
  const zip = await yauzl.openPromise(path, { autoClose: false, decodeStrings: false }).catch(refuseDamaged);
  try {
    return { files: await listZip(zip), [Symbol.dispose]: () => zip.close() };
  } catch (error) {
    zip.close();
    return refuseDamaged(error);
  }
}

async function listZip(zip: yauzl.ZipFile): Promise<UploadedFile[]> {
  // Zotero adds a folder for each attachment.
  if (zip.entryCount > 3 * IMPORT_LIMITS.entries) throw tooManyEntries();
  const files: UploadedFile[] = [];
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileNameRaw.toString().replaceAll('\\', '/').replaceAll('\0', '').normalize();
    if (yauzl.validateFileName(name)) throw unsafePath(name);
    if (name === '[Content_Types].xml' || name === 'mimetype') {
      throw unreadableUpload('This is an office document. Save a spreadsheet as "CSV UTF-8".');
    }
    // A stream that outgrows the size that it declared is stopped by yauzl.
    unpacked += entry.uncompressedSize;
    if (unpacked > IMPORT_LIMITS.unpacked_bytes) throw zipTooLarge();
    if (SYSTEM_FILE.test(name)) continue;
    const kind = extensionOf(name) === 'pdf' ? 'pdf' : isBibliographyName(name) ? 'bibliography' : 'other';
    files.push({ name, kind, size: entry.uncompressedSize, bytes: () => unpack(zip, entry) });
  }
  return files;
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
