export { custom } from './custom.ts';
export * from './demo.ts';
export { sleep } from './actions.ts';
