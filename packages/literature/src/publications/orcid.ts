import { sql, toJson, type Viewer } from '#db';
import type { Host } from '#engine';
import { poolPapers } from '../papers/pool.ts';
import { SourceError } from '../sources/errors.ts';
import { createSources } from '../sources/sources.ts';

const MAX_WORKS = 500;
/** Someone may be waiting for their profile to be saved. */
const PATIENCE_MS = 15_000;

/** Offers the works that OpenAlex lists under an ORCID iD, or says why it could not. Each look covers all of them. */
export async function matchOrcid(host: Host, person: Viewer, orcid: string): Promise<string | null> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const works = await host.use(createSources).openAlex.byOrcid(orcid, MAX_WORKS, { signal, attempts: 1 });
    await host.db.transaction(async (tx) => {
      const ids = await poolPapers(
        tx,
        works.map(({ paper }) => paper),
        { verified: true },
      );
      const hits = works.map(({ name }, place) => ({ id: ids[place], name }));
      await tx.execute(sql`insert into publications (user_id, paper_id, matched_name)
        select ${person.id}, id, name from json_to_recordset(${toJson(hits)}) as hit (id uuid, name text)
        on conflict do nothing`);
    });
    return null;
  } catch (error) {
    if (error instanceof SourceError) return error.message;
    if (signal.aborted) return 'OpenAlex did not answer in time.';
    throw error;
  }
}
