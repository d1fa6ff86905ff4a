import type { PaperIds, PaperRecord } from '../sources/record.ts';
import type { LenientSources } from '../wiki/lenient-sources.ts';
import { hasTitle } from './entries.ts';

/** Records by their arXiv id and by their DOI. */
export class Records extends Map<string | null | undefined, PaperRecord> {
  add(records: readonly (PaperRecord | null)[] | null): this {
    for (const record of records ?? []) {
      for (const id of record?.title ? [record.arxiv_id, record.doi] : []) if (id) this.set(id, record!);
    }
    return this;
  }

  of({ arxiv_id, doi }: PaperIds): PaperRecord | undefined {
    return this.get(arxiv_id) ?? this.get(doi);
  }
}

export interface LookedUp {
  found: Records;
  /** Only then does a missing arXiv id name no paper. */
  arxivAnswered: boolean;
}

export async function lookUp(sources: LenientSources, wanted: PaperRecord[]): Promise<LookedUp> {
  const found = new Records();
  const missing = (): PaperRecord[] => wanted.filter((record) => !found.of(record));
  // Nobody should wait through retries for an abstract.
  const attempts = wanted.every(hasTitle) ? 1 : 3;

  const ids = wanted.flatMap(({ arxiv_id }) => arxiv_id ?? []);
  const onArxiv = await sources.ask('arxiv', (arxiv, call) => arxiv.byIds(ids, call), attempts);
  found.add(onArxiv);
  const dois = missing().flatMap(({ doi }) => doi ?? []);
  found.add(await sources.ask('openAlex', (index, call) => index.byDois(dois, call), attempts));

  // The slower ways are for entries that would otherwise have no name.
  const nameless = missing().filter((record) => !hasTitle(record));
  found.add(await sources.ask('semanticScholar', (index, call) => index.byIds(nameless, call)));
  for (const record of nameless) {
    const { doi } = record;
    if (doi && !found.of(record)) found.add([await sources.ask('crossref', (index, call) => index.byDoi(doi, call))]);
  }
  return { found, arxivAnswered: onArxiv !== null };
}
