export type { PdfBlock, PdfContent, PdfFigure } from './content.ts';
export { PDF_LIMITS, PdfError, type PdfErrorReason } from './pdf-error.ts';
export { readPdf } from './read-pdf.ts';
