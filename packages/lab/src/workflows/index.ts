export { custom } from './custom.ts';
export * from './demo.ts';
