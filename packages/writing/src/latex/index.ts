export * from './document.ts';
export { readLatex } from './reader.ts';
