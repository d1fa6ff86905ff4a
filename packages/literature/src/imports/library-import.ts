import { createReadStream } from 'node:fs';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Voyage } from '#contract';
import type { Viewer } from '#db';
import { defineKind, type Host, type Idempotency } from '#engine';
import { managedLibrary } from '../libraries/find.ts';
import { acceptance } from '../wiki/common.ts';
import { addPapers } from './add.ts';
import { completeMetadata } from './complete.ts';
import { extractText } from './pdfs.ts';
import { readUpload, UploadParams } from './read.ts';

export const libraryImport = defineKind({
  name: 'library_import',
  mode: 'pipeline',
  level: 'library',
  params: UploadParams,
  actions: [readUpload, completeMetadata, addPapers, extractText],
  plan: (upload) => [
    { title: 'Read the file', action: readUpload.name, params: upload, acceptance },
    { title: 'Complete the metadata', action: completeMetadata.name, params: {}, acceptance },
    { title: 'Add the papers', action: addPapers.name, params: {}, acceptance },
    { title: 'Extract the text of PDFs', action: extractText.name, params: {}, acceptance },
  ],
});

export interface ImportRequest {
  library_id: string;
  filename: string;
  stream: AsyncIterable<Uint8Array>;
  idempotency?: Idempotency;
}

/** An upload that is past a limit, or holds nothing to read, is refused before anything of it is kept. */
export async function startImport(host: Host, viewer: Viewer, request: ImportRequest): Promise<Voyage> {
  const { library_id, filename, stream, idempotency } = request;
  const library = await managedLibrary(host.db, viewer, library_id);
  const file_name = filename.slice(-200) || 'upload';
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'astrolabe-upload-'));
  const path = join(scratch.path, 'file');
  await writeFile(path, stream);
  const { checkUpload } = await import('../bibliography/read-upload.ts');
  await checkUpload({ name: file_name, path });
  const params = { file_name, file_hash: await host.files.put(createReadStream(path)) };
  const goal = `Import ${file_name} into ${library.name}`;
  return host.tasks.start(libraryImport, { viewer, library_id, goal, params, idempotency });
}
