export { exportManuscript } from './archive.ts';
export { compileManuscript, findPdf, latestLog } from './build.ts';
export * from './create.ts';
export * from './edit.ts';
export * from './read.ts';
export * from './show.ts';
export { traceManuscript } from './trace.ts';
export * from './versions.ts';
