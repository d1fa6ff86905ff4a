export const decksTab = (topicId: string): string => `/t/${topicId}/slides`;
export const deckPage = (topicId: string, deckId: string): string => `${decksTab(topicId)}/${deckId}`;
