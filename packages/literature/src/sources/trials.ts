import type { Config } from '#config';
import type { Queries } from '#db';
import type { Call } from './http.ts';
import { createSources } from './sources.ts';

/** Any answer will do, "no such paper" too. */
const PAPER = { arxiv_id: '1706.03762', doi: '10.1038/nature14539' };

export interface SourceTrial {
  name: string;
  variable: string;
  /** Without it, libraries cannot be built. The others only add to them. */
  is_essential: boolean;
  /** Makes one request at the source's pace, and rejects with a SourceError. */
  run: (call: Call) => Promise<unknown>;
}

export function sourceTrials(host: { db: Queries; config: Config }): SourceTrial[] {
  const { arxiv, arxivRss, semanticScholar, openAlex, crossref } = createSources(host);
  const trial = (name: string, variable: string, run: SourceTrial['run']): SourceTrial => ({
    name,
    variable,
    is_essential: name.startsWith('arXiv'),
    run,
  });
  return [
    trial('arXiv search', 'ARXIV_API_URL', (call) => arxiv.byIds([PAPER.arxiv_id], call)),
    trial('arXiv feed', 'ARXIV_RSS_URL', (call) => arxivRss.text({ ...call, path: 'cs.DL' })),
    trial('arXiv PDFs', 'ARXIV_PDF_URL', (call) => arxiv.pdf(PAPER.arxiv_id, call)),
    trial('Semantic Scholar', 'S2_API_URL', (call) => semanticScholar.byIds([{ ...PAPER, doi: null }], call)),
    trial('OpenAlex', 'OPENALEX_API_URL', (call) => openAlex.byDois([PAPER.doi], call)),
    trial('Crossref', 'CROSSREF_API_URL', (call) => crossref.byDoi(PAPER.doi, call)),
  ];
}
