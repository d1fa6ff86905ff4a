import { sumBy } from 'es-toolkit';
import { ApiError, conflict, type ManuscriptFile, isTexDocument } from '#contract';

const MAX_FILES = 2000;
const MAX_BYTES = 200 * 2 ** 20;

export function checkSize(files: { size: number }[]): void {
  if (files.length <= MAX_FILES && sumBy(files, ({ size }) => size) <= MAX_BYTES) return;
  throw new ApiError(413, 'MANUSCRIPT_TOO_LARGE', 'A manuscript may have at most 2,000 files, and 200 MB in all.');
}

/** Refuses what could not be laid out as a folder and compiled. */
export function checkFiles(files: ManuscriptFile[], main_file: string): void {
  checkSize(files);
  const paths = new Set(files.map(({ path }) => path));
  if (!paths.has(main_file) || !isTexDocument(main_file)) {
    throw conflict('MAIN_FILE_NEEDED', `The main file, ${main_file}, must be a .tex file of the manuscript.`);
  }
  for (const path of paths) {
    const folder = Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index)).find((part) =>
      paths.has(part),
    );
    if (folder) throw conflict('FILE_EXISTS', `${folder} cannot be both a file and a folder.`);
  }
}
