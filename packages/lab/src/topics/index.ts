export * from './libraries.ts';
export * from './members.ts';
export * from './projects.ts';
export * from './trash.ts';
