const MB = 1024 * 1024;

export const IMPORT_LIMITS = { upload_bytes: 200 * MB, unpacked_bytes: 1024 * MB, entries: 100_000 };

export type RefusalCode =
  | 'UPLOAD_TOO_LARGE'
  | 'ZIP_TOO_LARGE'
  | 'TOO_MANY_ENTRIES'
  | 'UNSAFE_ZIP_PATH'
  | 'UNREADABLE_UPLOAD';

/** The upload as a whole is not taken. */
export class UploadRefused extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function tooManyEntries(): UploadRefused {
  return new UploadRefused('TOO_MANY_ENTRIES', 'An import takes at most 100,000 entries. Split the file.');
}
