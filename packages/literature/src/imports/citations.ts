import { chunk, deburr, pick, pickBy } from 'es-toolkit';
import { empty, sql, toJson, type Tx } from '#db';
import { nameParts } from '../bibliography/names.ts';
import type { Reference } from '../bibliography/reference.ts';
import { HELD_PAPERS, IS_KEPT, lockMemberships } from '../libraries/memberships.ts';
import { foldText } from '../sources/identifiers.ts';
import type { PaperRecord } from '../sources/record.ts';

/** A library that cites the published version of a preprint goes on doing so. */
const DETAILS = ['type', 'volume', 'issue', 'pages', 'publisher', 'url', 'venue', 'year', 'doi'] as const;
const KEYS_PER_STATEMENT = 2000;
const SLIGHT_WORDS = new Set('a an the on of in to for is are do does can towards toward'.split(' '));

interface Citation {
  paper_id: string;
  key: string | null;
  details?: object;
}

/** Keys and details that a paper has already stay as they are. The caller holds the library's memberships. */
async function store(tx: Tx, library_id: string, citations: Citation[]): Promise<void> {
  const rows = citations.map((citation) => ({ ...citation, library_id, folded_key: citation.key?.toLowerCase() }));
  await tx.execute(sql`insert into citations select * from json_populate_recordset(null::citations, ${toJson(rows)})
    on conflict (library_id, paper_id) do update
    set key = coalesce(citations.key, excluded.key), folded_key = coalesce(citations.folded_key, excluded.folded_key),
      details = coalesce(excluded.details, '{}') || coalesce(citations.details, '{}')`);
}

/** Keeps each entry's key and details. Gives a warning for each key that could not be kept. */
export async function saveCitations<Entry extends { paper_id: string; reference: Reference }>(
  tx: Tx,
  library_id: string,
  entries: Entry[],
): Promise<Map<Entry, string>> {
  const rows = await tx.rows<{ paper_id: string; key: string }>(sql`
    select paper_id, key from citations where library_id = ${library_id} and key is not null
      and paper_id = any (${entries.map(({ paper_id }) => paper_id)}::uuid[])
    union select paper_id, key from citations where library_id = ${library_id}
      and folded_key = any (${entries.map(({ reference }) => reference.citation_key?.toLowerCase())})`);
  const keyOf = new Map(rows.map(({ paper_id, key }) => [paper_id, key]));
  const taken = new Set(rows.map(({ key }) => key.toLowerCase()));

  const warnings = new Map<Entry, string>();
  const citations = new Map<string, Citation>();
  for (const entry of entries) {
    const { paper_id, reference } = entry;
    const [wanted, kept] = [reference.citation_key, keyOf.get(paper_id)];
    if (wanted && kept && wanted !== kept) {
      warnings.set(entry, `The paper keeps its citation key "${kept}", in place of "${wanted}".`);
    } else if (wanted && !kept && taken.has(wanted.toLowerCase())) {
      warnings.set(entry, `The citation key "${wanted}" belongs to another paper, so this one gets a new key.`);
    } else if (wanted) {
      keyOf.set(paper_id, wanted);
      taken.add(wanted.toLowerCase());
    }
    const details = { ...pickBy(pick(reference, DETAILS), Boolean), ...citations.get(paper_id)?.details };
    citations.set(paper_id, { paper_id, key: keyOf.get(paper_id) ?? null, details });
  }
  await store(tx, library_id, [...citations.values()]);
  return warnings;
}

type Citable = Pick<PaperRecord, 'title' | 'authors' | 'year'>;

/** Gives a key for good to each kept paper without one, or `only` to those among some. */
export async function assignKeys(tx: Tx, library_id: string, only?: string[]): Promise<void> {
  await lockMemberships(tx, library_id);
  const keyless = await tx.rows<Citable & { id: string }>(sql`
    select held.paper_id as id, paper.title, jsonb_path_query_array(paper.authors, '$[0]') as authors, paper.year
    from ${HELD_PAPERS} where held.library_id = ${library_id} and ${IS_KEPT} and not exists (select from citations
      where (library_id, paper_id) = (held.library_id, held.paper_id) and key is not null)
      ${only ? sql`and held.paper_id = any (${only}::uuid[])` : empty}
    order by held.seq`);
  if (keyless.length === 0) return;
  const rows = await tx.rows<{ folded_key: string }>(sql`select folded_key from citations
    where library_id = ${library_id} and split_part(folded_key, '_', 1) = any (${keyless.map(stemOf)})`);
  const taken = new Set(rows.map(({ folded_key }) => folded_key));
  const uses = new Map<string, number>();

  function freeKey(stem: string): string {
    let key = stem;
    while (taken.has(key)) key = `${stem}_${uses.set(stem, (uses.get(stem) ?? 1) + 1).get(stem)}`;
    taken.add(key);
    return key;
  }
  for (const papers of chunk(keyless, KEYS_PER_STATEMENT)) {
    await store(
      tx,
      library_id,
      papers.map((paper) => ({ paper_id: paper.id, key: freeKey(stemOf(paper)) })),
    );
  }
}

/** As Google Scholar makes them, such as `vaswani2017attention`, in letters that any TeX takes. */
export function stemOf({ title, authors, year }: Citable): string {
  const plain = (text: string): string => deburr(foldText(text));
  const family = plain(nameParts(authors[0]?.name ?? '').family).replace(/[^a-z]/g, '');
  const word =
    plain(title)
      .match(/[a-z][a-z\d]*/g)
      ?.find((each) => !SLIGHT_WORDS.has(each)) ?? '';
  return `${family.slice(0, 30) || 'paper'}${year ?? ''}${word.slice(0, 30)}`;
}
