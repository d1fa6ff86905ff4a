export { indexArticle, type IndexedPaper, indexPapers } from './entries.ts';
export { type Match, rankPapers } from './rank.ts';
export { termsOf } from './terms.ts';
export { dot, savePaperVectors, unit, vectorsOf } from './vectors.ts';
export { fillChunkVectors, fillPaperVectors } from './fill-vectors.ts';
export { findPassages } from './passages.ts';
export { searchPapers } from './search.ts';
export { addByMeaning } from './task-search.ts';
