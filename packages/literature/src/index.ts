export * from './libraries/find.ts';
export * from './libraries/memberships.ts';
export { poolPapers } from './papers/pool.ts';
export { SourceError } from './sources/errors.ts';
export * from './sources/identifiers.ts';
export { type PaperRecord, paperRecord } from './sources/record.ts';
export * from './sources/sources.ts';
