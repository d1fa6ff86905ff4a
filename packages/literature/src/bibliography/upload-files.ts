import { open, readFile, stat } from 'node:fs/promises';
import { unreadableUpload } from './limits.ts';
import { extensionOf, isBibliographyName } from './read-text.ts';
import { openZip } from './zip.ts';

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

/** The files of an upload. A zip is read in place: nothing is ever unpacked under a name that it chose. */
export async function openUpload({ name, path }: Upload): Promise<UploadedFiles> {
  const { size } = await stat(path);
  const signature = await signatureOf(path);
  if (signature.startsWith('PK\x03\x04') || extensionOf(name) === 'zip') return zippedFiles(path);
  const kind = signature === '%PDF-' || extensionOf(name) === 'pdf' ? 'pdf' : 'bibliography';
  return { files: [{ name, kind, size, bytes: () => readFile(path) }], [Symbol.dispose]() {} };
}

async function signatureOf(path: string): Promise<string> {
  await using file = await open(path);
  return (await file.read(Buffer.alloc(5), 0, 5, 0)).buffer.toString('latin1');
}

async function zippedFiles(path: string): Promise<UploadedFiles> {
  const { entries, ...zip } = await openZip(path);
  if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype')) {
    zip[Symbol.dispose]();
    throw unreadableUpload('This is an office document. Save a spreadsheet as "CSV UTF-8".');
  }
  const kindOf = (name: string): UploadedFile['kind'] =>
    extensionOf(name) === 'pdf' ? 'pdf' : isBibliographyName(name) ? 'bibliography' : 'other';
  return { ...zip, files: entries.map((entry) => ({ ...entry, kind: kindOf(entry.name) })) };
}
