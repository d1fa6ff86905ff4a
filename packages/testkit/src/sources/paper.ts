/** A paper that the stand-in sources know. */
export interface StandInPaper {
  arxiv_id?: string;
  doi?: string;
  title: string;
  abstract: string;
  authors: string[];
  /** ORCID iDs by author's name. */
  orcids?: Record<string, string>;
  categories: string[];
  published_at: string;
  venue?: string;
  retracted?: boolean;
  /** arXiv ids or DOIs of the papers that it cites. */
  references?: string[];
  /** Sections of its generated PDF, after the abstract. */
  sections?: { heading: string; paragraphs: string[] }[];
  /** Replaces the generated PDF; null means that arXiv has none. */
  pdf?: (() => Promise<Buffer> | Buffer) | null;
  /** A recorded Atom entry, served as it is. */
  entry?: string;
}

export interface StandInRequest {
  source: string;
  /** Below the source's URL, decoded, without a leading slash. */
  path: string;
  query: URLSearchParams;
  headers: Record<string, string | string[] | undefined>;
  body: string;
  /** `performance.now()` on arrival. */
  at: number;
}

export interface StandInReply {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

export type SourceHandler = (request: StandInRequest, papers: StandInPaper[]) => StandInReply | Promise<StandInReply>;

export function jsonReply(value: unknown, status = 200): StandInReply {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

export function plainWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function referencesOf(paper: StandInPaper, papers: StandInPaper[]): StandInPaper[] {
  return papers.filter((other) => cites(paper, other));
}

export function citationsOf(paper: StandInPaper, papers: StandInPaper[]): StandInPaper[] {
  return papers.filter((other) => cites(other, paper));
}

function cites({ references = [] }: StandInPaper, { arxiv_id, doi }: StandInPaper): boolean {
  return references.some((id) => id === arxiv_id || id === doi);
}
