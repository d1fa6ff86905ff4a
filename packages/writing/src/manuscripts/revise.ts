import type { FactPack } from '#contract';
import type { Tx } from '#db';
import type { Host } from '#engine';
import { type LatexDocument, LatexError, readLatex } from '../latex/index.ts';
import { holdManuscript, loadFacts, manuscriptOfTopic } from './read.ts';
import { loadSource, type Revision, saveVersion, type Source, storeFile, type Stores } from './versions.ts';

/** A manuscript's records, with the way to write them: a plain transaction, or a task's `commit`. */
export interface Bench<Within extends Tx = Tx> extends Stores {
  commit<Result>(this: void, work: (tx: Within) => Promise<Result>): Promise<Result>;
}

export interface Subject {
  id: string;
  project_id: string | null;
}

export interface Current {
  source: Source;
  facts: FactPack;
}

export async function loadCurrent(stores: Stores, { id, project_id }: Subject): Promise<Current> {
  const { version } = await manuscriptOfTopic(stores.db, project_id, id);
  return { source: await loadSource(stores, id, version), facts: await loadFacts(stores.db, id) };
}

/** Stores those of `texts` that differ from the source's. */
export async function storeTexts(
  { files }: Pick<Stores, 'files'>,
  before: Map<string, string>,
  texts: Map<string, string>,
): Promise<Required<Pick<Revision, 'written' | 'removed'>>> {
  const changed = [...texts].filter(([path, text]) => before.get(path) !== text);
  return {
    written: await Promise.all(changed.map(([path, text]) => storeFile(files, path, text))),
    removed: [...before.keys()].filter((path) => !texts.has(path)),
  };
}

/** Saves what `work` makes of the newest version. If another is saved meanwhile, `work` starts again from that one. */
export async function revise<Within extends Tx>(
  bench: Bench<Within>,
  subject: Subject,
  work: (current: Current) => Promise<Revision | null>,
  alongside?: (tx: Within) => Promise<void>,
): Promise<boolean> {
  for (;;) {
    const current = await loadCurrent(bench, subject);
    const revision = await work(current);
    if (!revision) return false;
    const is_saved = await bench.commit(async (tx) => {
      await holdManuscript(tx, subject.id);
      const { version } = await manuscriptOfTopic(tx, subject.project_id, subject.id);
      if (version !== current.source.version) return false;
      await saveVersion(tx, subject.id, current.source, revision);
      await alongside?.(tx);
      return true;
    });
    if (is_saved) return true;
  }
}

/** Sources that never end are read as empty: TeX says what is wrong with them. */
export function readDocument({ files, texts, main_file }: Omit<Source, 'version'>): Promise<LatexDocument> {
  const paths = new Set([...files.map(({ path }) => path), ...texts.keys()]);
  const sources = Array.from(paths, (path) => ({ path, text: texts.get(path) ?? null }));
  return readLatex(sources, main_file).catch((error: unknown) => {
    if (!(error instanceof LatexError)) throw error;
    return readLatex([], main_file);
  });
}

export const benchOf = ({ db, files }: Host): Bench => ({ db, files, commit: (work) => db.transaction(work) });
