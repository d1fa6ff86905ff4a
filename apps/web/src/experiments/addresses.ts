export const experimentsTab = (topicId: string): string => `/t/${topicId}/experiments`;
export const experimentPage = (topicId: string, id: string): string => `${experimentsTab(topicId)}/${id}`;
