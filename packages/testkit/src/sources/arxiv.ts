import { escapeUTF8 } from 'entities';
import { makePdf } from '../pdf-maker.ts';
import { parseArxivQuery } from './arxiv-query.ts';
import type { SourceHandler, StandInPaper, StandInReply } from './paper.ts';

const generatedPdfs = new WeakMap<StandInPaper, Promise<Buffer>>();

export const arxivApi: SourceHandler = ({ query }, papers) => {
  const ids = query.get('id_list')?.split(',').filter(Boolean) ?? [];
  const malformed = ids.find((id) => !/^(\d{4}\.\d{4,5}|[a-z-]+\/\d{7})(v\d+)?$/.test(id));
  if (malformed) return errorFeed(`incorrect id format for ${malformed}`);
  const start = Number(query.get('start') ?? 0);
  const size = Number(query.get('max_results') ?? 10);
  if (!(start >= 0 && size <= 2000)) return errorFeed('start or max_results is out of range');

  let matches = papers.filter((paper) => paper.arxiv_id);
  if (ids.length > 0) matches = matches.filter((paper) => ids.some((id) => id.replace(/v\d+$/, '') === paper.arxiv_id));
  try {
    if (ids.length === 0) matches = matches.filter(parseArxivQuery(query.get('search_query') ?? ''));
  } catch (error) {
    return errorFeed((error as Error).message);
  }
  if (query.get('sortBy') === 'submittedDate') {
    const direction = query.get('sortOrder') === 'ascending' ? 1 : -1;
    matches.sort((a, b) => direction * (Date.parse(a.published_at) - Date.parse(b.published_at)));
  }
  return arxivFeedReply(matches.length, matches.slice(start, start + size).map(entryOf));
};

export const arxivPdf: SourceHandler = async ({ path }, papers) => {
  const paper = papers.find(({ arxiv_id }) => arxiv_id === path);
  if (!paper || paper.pdf === null) return { status: 404, body: '<html>No such paper</html>' };
  const body = await (paper.pdf?.() ?? generatedPdfs.getOrInsertComputed(paper, generatePdf));
  return { headers: { 'content-type': 'application/pdf' }, body };
};

export function generatePdf({ title, authors, arxiv_id, abstract, sections = [] }: StandInPaper): Promise<Buffer> {
  return makePdf({
    title,
    authors,
    arxiv_id,
    affiliations: ['Department of Computer Science, Example University'],
    sections: [{ heading: 'Abstract', paragraphs: [abstract] }, ...sections],
    figures: ['Overview of the proposed approach.', 'Results compared with the baselines.'],
    columns: 2,
  });
}

export function arxivFeedReply(total: number, entries: string[]): StandInReply {
  const body = `<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/" xmlns:arxiv="http://arxiv.org/schemas/atom">
<opensearch:totalResults>${total}</opensearch:totalResults>
${entries.join('\n')}
</feed>`;
  return { headers: { 'content-type': 'application/atom+xml' }, body };
}

function errorFeed(reason: string): StandInReply {
  const entry = `<entry><id>https://arxiv.org/api/errors#</id><title>Error</title>${element('summary', reason)}</entry>`;
  return { ...arxivFeedReply(1, [entry]), status: 400 };
}

function entryOf(paper: StandInPaper): string {
  return (
    paper.entry ??
    [
      '<entry>',
      element('id', `http://arxiv.org/abs/${paper.arxiv_id}v1`),
      element('title', paper.title),
      element('summary', paper.abstract),
      element('published', paper.published_at),
      ...paper.authors.map((name) => `<author>${element('name', name)}</author>`),
      ...paper.categories.map((term) => `<category term="${term}"/>`),
      element('arxiv:doi', paper.doi),
      element('arxiv:journal_ref', paper.venue),
      '</entry>',
    ].join('')
  );
}

function element(name: string, text: string | undefined): string {
  return text === undefined ? '' : `<${name}>${escapeUTF8(text)}</${name}>`;
}
