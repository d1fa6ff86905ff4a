export { matchPublicationsDaily } from './match.ts';
export * from './profile.ts';
