import { useOutletContext } from 'react-router';
import type { ManuscriptDetail, ProjectDetail } from '#contract';
import { queryClient } from '../api/client.ts';
import type { Edits } from './edits.ts';

/** It extends the topic, so that the tabs still find that with `useTopic`. */
export type ManuscriptContext = ProjectDetail & { manuscript: ManuscriptDetail; edits: Edits };

/** The manuscript whose tab is on show. */
export const useManuscript = (): ManuscriptDetail => useOutletContext<ManuscriptContext>().manuscript;

/** What was typed and not yet saved. It stays while other tabs are on show. */
export const useUnsaved = (): Edits => useOutletContext<ManuscriptContext>().edits;

/** Shows a reply at once, without waiting for it to be fetched again. */
export const showNow = (manuscript: ManuscriptDetail): unknown =>
  queryClient.setQueryData(['GET /manuscripts/:id', { params: { id: manuscript.id } }], manuscript);
