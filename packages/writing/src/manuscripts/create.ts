import { uniqBy } from 'es-toolkit';
import type { ManuscriptDetail, ManuscriptImport, NewManuscript } from '#contract';
import type { Host } from '#engine';
import { type Caller, joinedProject } from '#lab';
import { type Upload, readUpload } from './archive.ts';
import { type Draft, furnish, gatherFacts } from './facts.ts';
import { benchOf, readDocument, storeTexts } from './revise.ts';
import { showManuscript } from './show.ts';
import { templateTexts } from './templates.ts';
import { emptied } from './venue.ts';
import { insertManuscript, NO_FACTS, saveVersion } from './versions.ts';

export async function createManuscript(
  host: Host,
  caller: Caller,
  project_id: string,
  request: NewManuscript,
): Promise<ManuscriptDetail> {
  const topic = await joinedProject(host.db, caller, project_id);
  const { title, template, language = topic.language, authors = [caller.name] } = request;
  const texts = templateTexts({ ...request, language, authors });
  const source = { main_file: 'main.tex', texts, files: (await storeTexts(host, new Map(), texts)).written };
  const facts = await gatherFacts(benchOf(host), { project_id, title, source, facts: NO_FACTS }, request);
  const files = uniqBy([...(await furnish(host, source, facts)), ...source.files], ({ path }) => path);
  const record = { project_id, title, template, facts, files, main_file: source.main_file, created_by: caller.id };
  return showManuscript(host, caller, await host.db.transaction((tx) => insertManuscript(tx, record)));
}

/** The first version is the upload, also where it serves as a template. */
export async function importManuscript(
  host: Host,
  caller: Caller,
  project_id: string,
  request: ManuscriptImport & Upload,
): Promise<ManuscriptDetail> {
  const { language } = await joinedProject(host.db, caller, project_id);
  const uploaded = await readUpload(host.files, request);
  const named = request.as_template ? '' : (await readDocument(uploaded)).title;
  const title =
    request.title ?? ((named || request.filename.replace(/\.\w+$/, '')).slice(0, 300).toWellFormed() || 'Untitled');

  const source: Draft = request.as_template ? { ...uploaded, texts: emptied(uploaded, title, language) } : uploaded;
  const facts = await gatherFacts(benchOf(host), { project_id, title, source, facts: NO_FACTS }, request);
  const { written, removed } = await storeTexts(host, uploaded.texts, source.texts);
  const added = request.as_template ? await furnish(host, source, facts) : [];

  const id = await host.db.transaction(async (tx) => {
    const created_by = caller.id;
    const made = await insertManuscript(tx, { ...uploaded, project_id, title, facts, created_by });
    const all = uniqBy([...added, ...written], ({ path }) => path);
    const gone = removed.filter((path) => !all.some((file) => file.path === path));
    await saveVersion(
      tx,
      made,
      { ...uploaded, version: 1 },
      { origin: 'template', created_by, written: all, removed: gone },
    );
    return made;
  });
  return showManuscript(host, caller, id);
}
