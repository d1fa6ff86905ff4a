import { minBy } from 'es-toolkit';
import type { CitationNote, CitationStatus } from '#contract';
import type { Answer, Hit, Indexes } from './indexes.ts';
import { type Claimed, differences, isFoundById, isFoundByTitle, isRetracted } from './likeness.ts';

/**
 * DOIs that Crossref does not register, so that its silence proves nothing: of Zenodo, figshare, Dryad, OSF, Dataverse,
 * Hugging Face, Kaggle, Dagstuhl, Mendeley Data, PhysioNet, IEEE DataPort, UCI, LDC, ResearchGate, Chinese journals,
 * and the ACM's placeholders.
 */
const OUTSIDE_CROSSREF =
  /^10\.(?:5281|6084|5061|17605|7910|57967|34740|4230|17632|13026|21227|24432|35111|13140|5555)\/|\bcnki\b|j\.issn/;

export interface Verdict {
  status: CitationStatus;
  notes: CitationNote[];
  hit?: Hit | undefined;
  can_vouch?: boolean;
}

interface Search {
  hits: Hit[];
  answered: number;
  silent: number;
}

/** Asks until `isEnough` holds of a hit. */
async function gather(answers: AsyncIterable<Answer>, isEnough: (hit: Hit) => boolean): Promise<Search> {
  const search: Search = { hits: [], answered: 0, silent: 0 };
  for await (const answer of answers) {
    search[answer ? 'answered' : 'silent']++;
    search.hits.push(...(answer ?? []));
    if (answer?.some(isEnough)) break;
  }
  return search;
}

function unanswered({ is_pinned }: Indexes, search?: Search): Verdict {
  const can_vouch = is_pinned || Boolean(search?.answered);
  return { status: 'not_checked', notes: [is_pinned ? 'topic_pinned' : 'index_down'], can_vouch };
}

/** Whether a cited work exists as its entry describes it. */
export async function verify(indexes: Indexes, claimed: Claimed): Promise<Verdict> {
  const isExact = ({ record }: Hit): boolean => record.title !== '' && differences(claimed, record).length === 0;
  const held = await indexes.inLibraries(claimed);
  const found: Hit[] = [];
  let fault: Verdict | undefined;
  let isIdUnchecked = false;

  for (const field of ['arxiv_id', 'doi'] as const) {
    const id = claimed[field];
    if (!id) continue;
    const known = held.filter((hit) => hit.held!.verified && hit.record[field] === id);
    const asked = field === 'doi' ? indexes.byDoi(id) : indexes.byArxivId(id);
    const { hits, silent } = known.length > 0 ? { hits: known, silent: 0 } : await gather(asked, isExact);
    const same = hits.filter(({ record }) => isFoundById(claimed, record));
    found.push(...same);
    if (same.length > 0) continue;
    if (hits.length > 0) return { status: 'fabricated', notes: ['id_of_other_work'], hit: hits[0] };
    if (OUTSIDE_CROSSREF.test(id)) continue;
    if (silent > 0) isIdUnchecked = true;
    else fault = { status: 'fabricated', notes: ['id_of_nothing'] };
  }
  if (isIdUnchecked && !fault) return unanswered(indexes);

  const namesakes = held.filter(({ record }) => isFoundByTitle(claimed, record));
  found.push(...namesakes.filter((hit) => hit.held!.verified));
  // A preprint and its published version can be years apart, so a differing record is not yet the last word.
  const search = found.some(isExact) || !claimed.title ? undefined : await gather(indexes.byTitle(claimed), isExact);
  found.push(...(search?.hits ?? []).filter(({ record }) => isFoundByTitle(claimed, record)));
  // What a person imported counts only once the indexes have had their say.
  if (found.length === 0 && !search?.silent) found.push(...namesakes);

  const best = minBy(found, ({ record }) => differences(claimed, record).length);
  if (fault) return { ...fault, hit: best };
  if (best) return judgeFound(indexes, claimed, best, found);
  if (!search?.silent) return { status: 'not_found', notes: [], can_vouch: true };
  return unanswered(indexes, search);
}

async function judgeFound(indexes: Indexes, claimed: Claimed, hit: Hit, all: Hit[]): Promise<Verdict> {
  const notes = differences(claimed, hit.record);
  const doi = hit.record.doi ?? all.find(({ record }) => record.doi === claimed.doi)?.record.doi;
  const later = doi ? await gather(indexes.byDoi(doi), ({ record }) => isRetracted(record)) : undefined;
  if ([hit, ...(later?.hits ?? [])].some(({ record }) => isRetracted(record)))
    return { status: 'retracted', notes, hit };
  const status = notes.length > 0 ? 'minor' : 'exact';
  if (later?.answered !== 0) return { status, notes, hit };
  return { status: hit.held ? status : 'not_checked', notes: [...notes, 'retraction_not_checked'], hit };
}
