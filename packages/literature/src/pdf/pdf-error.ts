const MB = 1024 * 1024;

export const PDF_LIMITS = {
  bytes: 100 * MB,
  pages: 2000,
  seconds: 60,
  /** For the file and everything unpacked from it. A small file can unpack to gigabytes. */
  memory_bytes: 384 * MB,
} as const;

const MESSAGES = {
  too_large: `The PDF is larger than the limit of ${PDF_LIMITS.bytes / MB} MB.`,
  too_many_pages: `The PDF has more than the limit of ${PDF_LIMITS.pages.toLocaleString('en')} pages.`,
  too_slow: `Reading the PDF took longer than the limit of ${PDF_LIMITS.seconds} seconds.`,
  too_complex: `Reading the PDF needs more than the limit of ${PDF_LIMITS.memory_bytes / MB} MB of memory.`,
  encrypted: 'The PDF is protected by a password. Save a copy without one and import that.',
  scanned: 'The PDF has no readable text; it is probably a scan. Run it through text recognition (OCR) first.',
  broken: 'The file is damaged or is not a PDF. Download it again.',
};

export type PdfErrorReason = keyof typeof MESSAGES;

/** A fault of the file itself: reading it again would fail again. */
export class PdfError extends Error {
  override readonly name = 'PdfError';
  readonly reason: PdfErrorReason;

  constructor(reason: PdfErrorReason, options?: ErrorOptions) {
    super(MESSAGES[reason], options);
    this.reason = reason;
  }
}
