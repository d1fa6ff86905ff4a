import { useOutletContext } from 'react-router';
import type { ManuscriptDetail, ProjectDetail } from '#contract';

/** The manuscript whose tab is on show. Its tabs still find their topic with `useTopic`. */
export const useManuscript = (): ManuscriptDetail =>
  useOutletContext<ProjectDetail & { manuscript: ManuscriptDetail }>().manuscript;
