import { citationsOf, jsonReply, plainWords, referencesOf, type SourceHandler, type StandInPaper } from './paper.ts';

export const semanticScholar: SourceHandler = ({ path, query, body }, papers) => {
  const find = (id: string): StandInPaper | undefined =>
    papers.find(({ arxiv_id, doi }) => id === `ARXIV:${arxiv_id}` || id === `DOI:${doi?.toLowerCase()}`);
  const shown = (paper: StandInPaper): object => ({
    paperId: paper.arxiv_id ?? paper.doi ?? null,
    externalIds: { ArXiv: paper.arxiv_id, DOI: paper.doi },
    title: paper.title,
    abstract: paper.abstract,
    authors: paper.authors.map((name) => ({ name })),
    year: Number(paper.published_at.slice(0, 4)),
    publicationDate: paper.published_at.slice(0, 10),
    venue: paper.venue ?? '',
  });

  if (path === 'paper/batch') {
    const { ids } = JSON.parse(body) as { ids: string[] };
    if (ids.length > 500) return jsonReply({ error: 'Too many ids' }, 400);
    return jsonReply(ids.map(find).map((paper) => (paper ? shown(paper) : null)));
  }
  if (path === 'paper/search') {
    const found = nearestTitles(query.get('query'), papers).slice(0, Number(query.get('limit') ?? 100));
    return jsonReply({ total: found.length, offset: 0, data: found.length > 0 ? found.map(shown) : undefined });
  }
  if (path === 'paper/search/match') {
    const [best] = nearestTitles(query.get('query'), papers);
    return best ? jsonReply({ data: [shown(best)] }) : jsonReply({ error: 'Title match not found' }, 404);
  }
  const [, id = '', direction] = /^paper\/(.+)\/(references|citations)$/.exec(path) ?? [];
  const paper = find(id);
  if (!paper) return jsonReply({ error: `Paper with id ${id} not found` }, 404);
  const links =
    direction === 'references'
      ? referencesOf(paper, papers).map((cited) => ({ citedPaper: shown(cited) }))
      : citationsOf(paper, papers).map((citing) => ({ citingPaper: shown(citing) }));
  const offset = Number(query.get('offset') ?? 0);
  const end = offset + Number(query.get('limit') ?? 100);
  return jsonReply({ offset, next: end < links.length ? end : undefined, data: links.slice(offset, end) });
};

const orcidOf = ({ orcids = {} }: StandInPaper, name: string): string | null =>
  orcids[name] ? `https://orcid.org/${orcids[name]}` : null;

export const openAlex: SourceHandler = ({ path, query }, papers) => {
  const doiOf = (paper: StandInPaper): string => (paper.doi ?? `10.48550/arxiv.${paper.arxiv_id}`).toLowerCase();
  const shown = (paper: StandInPaper): object => {
    const words = paper.abstract.split(' ');
    return {
      id: `https://openalex.org/W${papers.indexOf(paper)}`,
      doi: `https://doi.org/${doiOf(paper)}`,
      title: paper.title,
      publication_year: Number(paper.published_at.slice(0, 4)),
      publication_date: paper.published_at.slice(0, 10),
      primary_location: { source: paper.venue ? { display_name: paper.venue } : null },
      locations: paper.arxiv_id ? [{ landing_page_url: `https://arxiv.org/abs/${paper.arxiv_id}` }] : [],
      authorships: paper.authors.map((display_name) => ({
        author: { display_name, orcid: orcidOf(paper, display_name) },
        institutions: [],
      })),
      abstract_inverted_index: Object.groupBy(words.keys(), (position) => words[position]!),
      is_retracted: paper.retracted ?? false,
    };
  };

  if (path !== 'works') {
    const paper = papers.find((other) => path === `works/doi:${doiOf(other)}`);
    return paper ? jsonReply(shown(paper)) : { status: 404, body: '<!doctype html><title>404 Not Found</title>' };
  }
  const filter = query.get('filter') ?? '';
  const size = Number(query.get('per_page') ?? 25);
  if (filter.includes(',') || size > 100) return jsonReply({ error: 'Invalid query', message: 'Bad parameter' }, 400);
  const [, name, value = ''] = /^([\w.]+):(.*)$/.exec(filter) ?? [];
  const subject = papers[Number(value.slice(1))];
  let works = nearestTitles(query.get('search'), papers);
  if (name === 'doi') works = papers.filter((paper) => value.split('|').includes(doiOf(paper)));
  if (name === 'authorships.author.orcid')
    works = papers.filter((paper) => paper.authors.some((author) => orcidOf(paper, author) === value));
  if (name === 'cited_by' && subject) works = referencesOf(subject, papers);
  if (name === 'cites' && subject) works = citationsOf(subject, papers);
  const start = Number(query.get('cursor')) || 0;
  const next_cursor = start + size < works.length ? String(start + size) : null;
  return jsonReply({
    meta: { count: works.length, next_cursor },
    results: works.slice(start, start + size).map(shown),
  });
};

export const crossref: SourceHandler = ({ path, query }, papers) => {
  const registered = papers.filter(({ doi }) => doi);
  const shown = (paper: StandInPaper): object => ({
    DOI: paper.doi,
    title: [paper.title],
    abstract: `<jats:p>${paper.abstract}</jats:p>`,
    author: paper.authors.map((name) => ({ given: name.replace(/\s*\S+$/, ''), family: name.split(' ').at(-1) })),
    issued: { 'date-parts': [paper.published_at.slice(0, 10).split('-').map(Number)] },
    'container-title': paper.venue ? [paper.venue] : [],
    'updated-by': paper.retracted ? [{ type: 'retraction' }] : [],
  });

  if (path === 'works') {
    const items = nearestTitles(query.get('query.bibliographic'), registered).slice(0, Number(query.get('rows') ?? 20));
    return jsonReply({ status: 'ok', message: { items: items.map(shown) } });
  }
  const paper = registered.find(({ doi }) => path.toLowerCase() === `works/${doi?.toLowerCase()}`);
  return paper ? jsonReply({ status: 'ok', message: shown(paper) }) : { status: 404, body: 'Resource not found.' };
};

/** Like the real searches, this also finds papers that are merely similar. */
function nearestTitles(text: string | null, papers: StandInPaper[]): StandInPaper[] {
  const wanted = new Set(plainWords(text ?? ''));
  if (wanted.size === 0) return [];
  return papers
    .map((paper) => {
      const words = new Set(plainWords(paper.title));
      return { paper, likeness: words.intersection(wanted).size / words.union(wanted).size };
    })
    .filter(({ likeness }) => likeness > 0.3)
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ paper }) => paper);
}
