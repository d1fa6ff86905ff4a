export * from './read.ts';
export * from './versions.ts';
