import { type CitedPaper, type FactPack, type FactSources, type IdeaDetail, invalid } from '#contract';
import { type ManuscriptFile, type PaperFact, replaceCitations } from '#contract';
import { sql } from '#db';
import { bodyMarkdown, Corpus, type KnownPaper, selectIdea, WORDS } from '#ideas';
import { normalizeArxivId, normalizeDoi, paperRecord, titleKey } from '#literature';
import { equipped } from './equip.ts';
import { experimentFacts, figureFiles } from './experiment-facts.ts';
import { type Citable, citeFromLibraries, paperFacts } from './papers.ts';
import { type Bench, readDocument, storeTexts } from './revise.ts';
import { besideMain } from './sections.ts';
import { NO_FACTS, type Source, type Stores } from './versions.ts';

const PAPERS_A_SEARCH = 12;

export type Draft = Omit<Source, 'version'>;

interface Gathering {
  project_id: string;
  title: string;
  source: Draft;
  facts: FactPack;
}

function outsidePaper({ title, authors, year, url }: Pick<CitedPaper, 'title' | 'authors' | 'year' | 'url'>): Citable {
  const ids = { arxiv_id: normalizeArxivId(url ?? ''), doi: normalizeDoi(url ?? '') };
  const record = paperRecord({ title, year, ...ids, authors: authors.map((name) => ({ name })) });
  return { reference: { ...record, citation_key: null } };
}

/**
 * The pack's papers with those that the topic's libraries have on `queries`, and with `outside` ones. A paper that was
 * retracted or left the libraries, or that the topic's model may not read, leaves the pack.
 */
export async function gatherPapers(
  bench: Bench,
  { project_id, source, facts }: Omit<Gathering, 'title'>,
  more: { ids?: (string | null)[]; queries?: string[]; outside?: Citable[] },
): Promise<PaperFact[]> {
  const { ids = [], queries = [], outside = [] } = more;
  const corpus = await Corpus.linkedTo(bench.db, project_id, { for_model: true });
  const held: KnownPaper[] = await corpus.papers([...ids, ...facts.papers.map(({ paper_id }) => paper_id)]);
  for (const query of queries) held.push(...(await corpus.search(query, PAPERS_A_SEARCH)));
  if (held.length < PAPERS_A_SEARCH) held.push(...(await corpus.best(PAPERS_A_SEARCH)));
  const own = await bench.commit((tx) => citeFromLibraries(tx, held));

  const found = paperFacts([...own, ...outside], (await readDocument(source)).entries, facts.papers);
  const kept = facts.papers.filter(({ paper_id, key }) => !paper_id && !found.some((paper) => paper.key === key));
  return [...found, ...kept];
}

export async function gatherFacts(
  bench: Bench,
  gathering: Gathering,
  { experiment_id, idea_id }: FactSources,
): Promise<FactPack> {
  const { project_id, title } = gathering;
  const measured = experiment_id ? await experimentFacts(bench, project_id, experiment_id) : undefined;
  const { idea_id: tested, ...recorded } = measured ?? {};
  const id = idea_id === undefined ? tested : idea_id;
  const idea = id
    ? await bench.db.row<IdeaDetail>(sql`${selectIdea(id)} and project_id = ${project_id} and trashed_at is null`)
    : undefined;
  if (idea_id && !idea) throw invalid({ field: 'idea_id', message: 'must be an idea of this topic' });

  const cited = idea?.papers ?? [];
  const papers = await gatherPapers(bench, gathering, {
    ids: cited.map((paper) => paper.id),
    queries: [[title, idea?.title, measured?.experiment?.title].join(' ')],
    outside: cited.filter((paper) => !paper.id).map(outsidePaper),
  });
  function keyOf(own: string): string | [] {
    const work = titleKey(cited.find(({ key }) => key === own)?.title ?? '');
    return papers.find((paper) => titleKey(paper.title) === work)?.key ?? [];
  }
  const text =
    idea && replaceCitations(bodyMarkdown(idea, WORDS.en), (keys) => `\\citep{${keys.flatMap(keyOf).join(',')}}`);
  const own = idea && { id: idea.id, title: idea.title, text: text!.replaceAll(' \\citep{}', '') };
  return { ...NO_FACTS, ...recorded, idea: own ?? null, papers };
}

/** The files that let a manuscript quote, show and cite its facts. */
export async function furnish(
  stores: Stores,
  source: Draft,
  facts: FactPack,
  { replace_figures = false } = {},
): Promise<ManuscriptFile[]> {
  const { written } = await storeTexts(stores, source.texts, await equipped(source, facts.papers));
  const figures = facts.experiment ? await figureFiles(stores, facts.experiment.id, facts.figures) : [];
  const placed = figures.map((file) => ({ ...file, path: besideMain(source.main_file, file.path) }));
  return [
    ...written,
    ...placed.filter(({ path }) => replace_figures || !source.files.some((file) => file.path === path)),
  ];
}
