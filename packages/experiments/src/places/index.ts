export { bubblewrapFault, confined, type Confinement, SYSTEM_PATH } from './bubblewrap.ts';
export * from './workspace.ts';
