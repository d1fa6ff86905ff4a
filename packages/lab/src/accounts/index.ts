export * from './administer.ts';
export * from './attempts.ts';
export * from './join.ts';
export * from './links.ts';
export * from './setup.ts';
export * from './tokens.ts';
export * from './users.ts';
