export { dailyFeedSync, startDailyFeed } from './daily-feed-sync.ts';
export { collectPaper, listDailyDays, listDailyPapers } from './feed.ts';
export { probeArxiv } from './probe.ts';
export { changeDailySettings, dailySettings } from './settings.ts';
export { dailyStatus } from './status.ts';
