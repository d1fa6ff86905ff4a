export { exportLibrary } from './export.ts';
export { libraryImport, startImport } from './library-import.ts';
export { importResult, listImportEntries } from './results.ts';
