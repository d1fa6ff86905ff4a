export * from './manuscripts/index.ts';
