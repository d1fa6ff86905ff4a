const ARXIV_PREFIX = /^(?:(?:https?:\/\/)?(?:[a-z]+\.)?arxiv\.org\/(?:abs|pdf|html)\/|(?:oai:)?arxiv(?:\.org)?:\s*)/i;
const ARXIV_ID = /^(?:(\d{2}(?:0[1-9]|1[0-2])\.\d{4,5})|([a-z]+(?:-[a-z]+)?)(?:\.[a-z-]+)?\/(\d{7}))(?:v\d+)?$/i;
const ARXIV_DOI_PREFIX = '10.48550/arxiv.';
const DOI_ADDRESS = /^(?:https?:\/\/)?(?:dx\.|www\.)?doi\.org\//i;
const DOI = /^10\.\d{4,9}(?:\.\d+)*\/[^\s\p{Cc}\p{Cs}]{1,300}$/u;

/** The id without its version, from a bare id, `arXiv:…`, an arxiv.org address or arXiv's own DOI. */
export function normalizeArxivId(text: string): string | null {
  const doi = normalizeDoi(text);
  const bare = doi?.startsWith(ARXIV_DOI_PREFIX)
    ? doi.slice(ARXIV_DOI_PREFIX.length)
    : text
        .trim()
        .replace(ARXIV_PREFIX, '')
        .replace(/(?:\.pdf|\/)?(?:[?#].*)?$/is, '');
  const [, modern, archive, number] = ARXIV_ID.exec(bare) ?? [];
  return modern ?? (archive ? `${archive.toLowerCase()}/${number}` : null);
}

/** The DOI in lower case, from a bare DOI, `doi:…` or a doi.org address. */
export function normalizeDoi(text: string): string | null {
  const trimmed = text.trim().replace(/^doi(?!\.org):?\s*/i, '');
  const bare = DOI_ADDRESS.test(trimmed) ? percentDecoded(trimmed.replace(DOI_ADDRESS, '')) : trimmed;
  return DOI.test(bare) ? bare.toLowerCase() : null;
}

/** arXiv's own DOIs only restate the arXiv id, and would hide the DOI of the published version. */
export function isArxivDoi(doi: string): boolean {
  return doi.startsWith(ARXIV_DOI_PREFIX);
}

/** Lower case without Latin, Greek or Cyrillic accents. The marks of other scripts change the word, so they stay. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
}

/** Equal for titles that differ only in case, accents, punctuation or spacing. Short enough to be indexed. */
export function titleKey(title: string): string {
  const folded = foldText(title);
  const key = folded.replace(/[^\p{L}\p{M}\p{N}]/gu, '') || folded.trim();
  return key.slice(0, 600).toWellFormed();
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
