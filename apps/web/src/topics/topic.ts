import { useOutletContext } from 'react-router';
import type { ProjectDetail } from '#contract';

/** The topic whose tab or page is on show. */
export const useTopic = (): ProjectDetail => useOutletContext<ProjectDetail>();
