export * from './browser.ts';
export * from './child.ts';
export * from './lab.ts';
export type { Member } from './members.ts';
export * from './port.ts';
export * from './postgres.ts';
export * from './process-lab.ts';
export * from './programs.ts';
export * from './redis.ts';
