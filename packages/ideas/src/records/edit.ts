import { difference, pickBy, uniq } from 'es-toolkit';
import { type CitedPaper, conflict, type IdeaDetail, type IdeaEdit, invalid, type NewIdea } from '#contract';
import { PROPOSAL_SECTIONS, SKETCH_SECTIONS } from '#contract';
import { newId, sql, type Tx } from '#db';
import { type Caller, joinedProject } from '#lab';
import { withdrawGate } from '#engine';
import { citedKeys, keysOfContent } from '../reading/citations.ts';
import { Corpus } from '../reading/corpus.ts';
import { Shelf } from '../reading/shelf.ts';
import { lockIdea, showIdea } from './list.ts';
import { type Content, insertIdea, recordIdeaActivity, rewriteIdea } from './store.ts';

const BLANK: Content = { title: '', summary: '', sections: {}, gap: null, papers: [], proposal: null, scores: null };

async function chosenPapers(tx: Tx, project_id: string, content: Content, ids: string[]): Promise<CitedPaper[]> {
  const shelf = new Shelf(content.papers);
  const added = difference(
    ids,
    content.papers.map(({ id }) => id),
  );
  const found = await (await Corpus.linkedTo(tx, project_id)).papers(added);
  if (found.length < added.length) {
    throw invalid({
      field: 'paper_ids',
      message: "must be papers that this topic's libraries keep, and not retracted",
    });
  }
  shelf.add(found);
  const cited = keysOfContent(content);
  return shelf.cited().filter(({ id, key }) => !id || ids.includes(id) || cited.includes(key));
}

async function edited(tx: Tx, project_id: string, before: Content, edit: IdeaEdit): Promise<Content> {
  const { title = before.title, summary = before.summary, sections = {}, paper_ids } = edit;
  const known: readonly string[] = before.proposal ? PROPOSAL_SECTIONS : SKETCH_SECTIONS;
  const [foreign] = difference(Object.keys(pickBy(sections, Boolean)), known);
  if (foreign) throw invalid({ field: `sections.${foreign}`, message: `is not one of ${known.join(', ')}` });

  const content = { ...before, title, summary, sections: pickBy({ ...before.sections, ...sections }, Boolean) };
  const ids = paper_ids && uniq(paper_ids.map((id) => id.toLowerCase()));
  const papers = ids ? await chosenPapers(tx, project_id, content, ids) : before.papers;
  const texts = [['summary', summary], ...Object.entries(sections).map(([name, text]) => [`sections.${name}`, text])];
  for (const [field, text] of texts) {
    const unknown = citedKeys(text).find((key) => !papers.some((paper) => paper.key === key));
    if (unknown) throw invalid({ field: field!, message: `cites [${unknown}], which is not among this idea's papers` });
  }
  return { ...content, papers };
}

export async function addIdea(tx: Tx, caller: Caller, project_id: string, idea: NewIdea): Promise<IdeaDetail> {
  await joinedProject(tx, caller, project_id);
  const id = newId();
  const content = await edited(tx, project_id, BLANK, idea);
  await insertIdea(tx, { id, project_id, origin: 'hand', voyage_id: null, created_by: caller.id }, content);
  await recordIdeaActivity(tx, 'added', { id, project_id, title: idea.title }, caller.id);
  return showIdea(tx, caller, id);
}

export async function editIdea(tx: Tx, caller: Caller, id: string, edit: IdeaEdit): Promise<IdeaDetail> {
  const idea = await lockIdea(tx, caller, id);
  if (edit.version !== undefined && edit.version !== idea.version) {
    throw conflict('IDEA_CHANGED', 'This idea was changed while you edited it. Copy your text, and open it again.');
  }
  await rewriteIdea(tx, id, await edited(tx, idea.project_id, idea, edit), 'hand');
  return showIdea(tx, caller, id);
}

export async function trashIdea(tx: Tx, caller: Caller, id: string): Promise<void> {
  const idea = await showIdea(tx, caller, id);
  // The gate before the idea, as a decision locks them.
  await withdrawGate(tx, id);
  const moved = await tx.execute(sql`update ideas set trashed_at = now() where id = ${id} and trashed_at is null`);
  if (moved) await recordIdeaActivity(tx, 'trashed', idea, caller.id);
}

export async function restoreIdea(tx: Tx, caller: Caller, id: string): Promise<IdeaDetail> {
  const idea = await showIdea(tx, caller, id);
  const moved = await tx.execute(sql`update ideas set trashed_at = null where id = ${id} and trashed_at is not null`);
  if (moved) await recordIdeaActivity(tx, 'restored', idea, caller.id);
  return { ...idea, trashed_at: null };
}
