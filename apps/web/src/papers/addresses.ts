const path = (identifier: string): string => identifier.split('/').map(encodeURIComponent).join('/');

export const arxivPage = (arxivId: string): string => `https://arxiv.org/abs/${path(arxivId)}`;
export const arxivPdf = (arxivId: string): string => `https://arxiv.org/pdf/${path(arxivId)}`;
export const doiPage = (doi: string): string => `https://doi.org/${path(doi)}`;

export const paperPage = (libraryId: string, paperId: string): string => `/libraries/${libraryId}/papers/${paperId}`;
export const conceptPage = (libraryId: string, conceptId: string): string =>
  `/libraries/${libraryId}/concepts/${conceptId}`;
