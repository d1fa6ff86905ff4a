export * from './context.ts';
export * from './kind.ts';
export * from './validate.ts';
