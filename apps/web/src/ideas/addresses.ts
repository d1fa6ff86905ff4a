export const ideasTab = (topicId: string): string => `/t/${topicId}/ideas`;
export const leaderboardTab = (topicId: string): string => `/t/${topicId}/leaderboard`;
export const ideaPage = (topicId: string, ideaId: string): string => `${ideasTab(topicId)}/${ideaId}`;
export const debatePage = (topicId: string, debateId: string): string => `/t/${topicId}/debates/${debateId}`;
