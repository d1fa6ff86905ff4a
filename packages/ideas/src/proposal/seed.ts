import { truncate } from 'es-toolkit/compat';
import { ApiError, type IdeaDetail, type ProposalRequest } from '#contract';
import { sql } from '#db';
import { paragraphs } from '#literature';
import type { Corpus, KnownPaper } from '../reading/corpus.ts';
import { selectIdea } from '../records/list.ts';

const PAPERS_OF_CONCEPT = 5;

export interface Seed {
  name: string;
  text: string;
  papers: KnownPaper[];
  idea?: IdeaDetail;
}

async function find(
  corpus: Corpus,
  project_id: string,
  { type, value }: ProposalRequest['seed'],
): Promise<Seed | undefined> {
  switch (type) {
    case 'text':
      return { name: truncate(value.replaceAll(/\s+/g, ' '), { length: 100, omission: '…' }), text: value, papers: [] };
    case 'paper': {
      const [paper] = await corpus.papers([value]);
      return paper && { name: paper.title, text: `Go beyond the paper “${paper.title}”.`, papers: [paper] };
    }
    case 'concept': {
      const [concept] = await corpus.concepts(1, { id: value });
      if (!concept) return undefined;
      const text = paragraphs(`Find an open question about ${concept.name}.`, concept.definition ?? '');
      return { name: concept.name, text, papers: await corpus.papers(concept.paper_ids.slice(0, PAPERS_OF_CONCEPT)) };
    }
    case 'idea': {
      const idea = await corpus.db.row<IdeaDetail>(
        sql`${selectIdea(value)} and project_id = ${project_id} and trashed_at is null`,
      );
      return idea && { name: idea.title, text: idea.summary, papers: [], idea };
    }
  }
}

export async function readSeed(corpus: Corpus, project_id: string, seed: ProposalRequest['seed']): Promise<Seed> {
  const found = await find(corpus, project_id, seed);
  if (found) return found;
  const place = seed.type === 'idea' ? 'this topic, or is in the trash' : "this topic's libraries";
  throw new ApiError(400, 'INVALID_SEED', `This ${seed.type} is not in ${place}. Choose another seed.`);
}
