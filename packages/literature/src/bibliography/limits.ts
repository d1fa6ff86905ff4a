import { ApiError } from '#contract';

const MB = 1024 * 1024;

export const IMPORT_LIMITS = { file_bytes: 200 * MB, unpacked_bytes: 1024 * MB, entries: 100_000 };

export const tooManyEntries = (): ApiError =>
  new ApiError(413, 'TOO_MANY_ENTRIES', 'An import takes at most 100,000 entries. Split the file.');

export const zipTooLarge = (): ApiError =>
  new ApiError(413, 'ZIP_TOO_LARGE', 'A zip may unpack to at most 1 GB. Split it.');

export const unsafePath = (path: string): ApiError =>
  new ApiError(400, 'UNSAFE_ZIP_PATH', `The path "${path.slice(0, 200)}" leaves the zip's folder.`);

export const unreadableUpload = (cause: string): ApiError => new ApiError(400, 'UNREADABLE_UPLOAD', cause);
