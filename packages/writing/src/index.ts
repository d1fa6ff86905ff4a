export * from './manuscripts/index.ts';
export * from './review/index.ts';
export * from './slides/index.ts';
export { paperWriting, startDraft } from './drafting/kind.ts';
export { checkTex } from './tex/index.ts';
