export {
  affiliationsOf,
  documentOfPaper,
  documentText,
  figureFile,
  findDocument,
  hasFullText,
  uploadedFile,
} from './lookup.ts';
export { type DocumentKey, type PdfSource, type ReadDocument, readDocument, saveDocument } from './store.ts';
export { unusedFiles } from './unused-files.ts';
export * from './read-part.ts';
