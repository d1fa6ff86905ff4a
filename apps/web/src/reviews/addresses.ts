import { manuscriptPage } from '../manuscripts/addresses.ts';

/** Without an id, the newest review. */
export const reviewTab = (topicId: string, manuscriptId: string, id?: string): string =>
  `${manuscriptPage(topicId, manuscriptId)}/review${id ? `?review=${id}` : ''}`;
