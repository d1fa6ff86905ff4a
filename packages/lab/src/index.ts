export * from './accounts/index.ts';
export * from './housekeeping.ts';
export * from './topics/index.ts';
export * from './skills/index.ts';
export * from './workflows/index.ts';
export * from './usage-summary.ts';
