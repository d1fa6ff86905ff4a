export * from './manuscripts/index.ts';
export * from './review/index.ts';
export * from './slides/index.ts';
