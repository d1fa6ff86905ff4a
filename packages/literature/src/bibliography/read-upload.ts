import { unescape as unescapePath } from 'node:querystring';
import { setImmediate } from 'node:timers/promises';
import { IMPORT_LIMITS, tooManyEntries, unreadableUpload } from './limits.ts';
import { piecesOf } from './read-text.ts';
import { causeOf, type Piece, readPiece, type Reference, refusedPiece } from './reference.ts';
import { openUpload, type Upload, type UploadedFile } from './upload-files.ts';

export { openUpload };

export interface Finding {
  file: string;
  /** Null for a whole file. */
  line: number | null;
  reference?: Reference;
  /** The PDF that belongs to the reference or, without a reference, stands for itself. */
  pdf?: UploadedFile;
  /** Why it cannot be read or, beside a reference, what was left out of it. */
  cause?: string;
}

/** Refuses an upload that is past a limit or holds nothing to read. It counts the entries without reading them. */
export async function checkUpload(upload: Upload): Promise<void> {
  using opened = await openUpload(upload);
  const pdfs = opened.files.filter(({ kind }) => kind === 'pdf').length;
  let entries = 0;
  let refusal: string | undefined;
  for await (const { file, piece } of piecesIn(opened.files)) {
    if (piece.line === 0) refusal ??= `${file}: ${readPiece(piece).cause}`;
    else entries++;
  }
  if (pdfs > IMPORT_LIMITS.entries) throw tooManyEntries();
  if (entries + pdfs === 0) throw unreadableUpload(refusal ?? 'The zip holds no bibliography and no PDF.');
}

/** Every entry in order, then the files that no entry claimed. */
export async function* readFiles(files: UploadedFile[]): AsyncGenerator<Finding> {
  const attachments = new Attachments(files);
  for await (const { file, piece } of piecesIn(files)) {
    const { attachments: paths = [], ...read } = readPiece(piece);
    const pdf = paths.map((path) => attachments.claim(path)).find((claimed) => claimed?.kind === 'pdf');
    yield { file, line: piece.line || null, ...read, pdf };
  }
  for (const file of attachments.unclaimed) {
    const rest = file.kind === 'pdf' ? { pdf: file } : { cause: 'Only bibliographies and PDFs are read from a zip.' };
    yield { file: file.name, line: null, ...rest };
  }
}

async function* piecesIn(files: UploadedFile[]): AsyncGenerator<{ file: string; piece: Piece }> {
  let count = 0;
  let restedAt = performance.now();
  for (const file of files.filter(({ kind }) => kind === 'bibliography')) {
    const pieces = await file.bytes().then(
      (bytes) => piecesOf(file.name, bytes),
      (error: unknown) => [refusedPiece(0, causeOf(error))],
    );
    for (const piece of pieces) {
      if (piece && ++count > IMPORT_LIMITS.entries) throw tooManyEntries();
      if (piece) yield { file: file.name, piece };
      // Heartbeats and other tasks share this thread.
      if (performance.now() - restedAt > 10) {
        await setImmediate();
        restedAt = performance.now();
      }
    }
  }
}

/** Exports name files by paths on the computer that wrote them, so a file is found by the end of its path. */
class Attachments {
  readonly unclaimed: Set<UploadedFile>;
  /** Null where several files end alike. */
  readonly #byEnding = new Map<string, UploadedFile | null>();

  constructor(files: UploadedFile[]) {
    this.unclaimed = new Set(files.filter(({ kind }) => kind !== 'bibliography'));
    for (const file of this.unclaimed) {
      for (const ending of endingsOf(file.name)) this.#byEnding.set(ending, this.#byEnding.has(ending) ? null : file);
    }
  }

  claim(path: string): UploadedFile | undefined {
    const endings = endingsOf(/^[\w-]+:\/\//.test(path) ? unescapePath(path) : path);
    // A bare name such as "main.pdf" says too little once another entry has taken that file.
    const file = endings
      .map((ending) => this.#byEnding.get(ending))
      .find((found, index) => found && (index < endings.length - 1 || this.unclaimed.has(found)));
    if (file) this.unclaimed.delete(file);
    return file ?? undefined;
  }
}

/** The last three parts of a path, then the last two, then the name. */
function endingsOf(path: string): string[] {
  const parts = path
    .normalize()
    .toLowerCase()
    .split(/[\\/]+/)
    .slice(-3);
  return parts.map((_, index) => parts.slice(index).join('/'));
}
