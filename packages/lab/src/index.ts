export * from './accounts/index.ts';
export * from './topics/index.ts';
