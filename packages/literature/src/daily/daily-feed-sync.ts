import { z } from 'zod';
import type { Voyage } from '#contract';
import type { Viewer } from '#db';
import { defineKind, type Idempotency, type Tasks } from '#engine';
import { acceptance } from '../wiki/common.ts';
import { dutyDay } from './calendar.ts';
import { fetchAnnouncements, FetchParams } from './fetch.ts';
import { dailySettings } from './settings.ts';
import { syncLibraries } from './sync-libraries.ts';
import { cleanUp, embedPapers } from './upkeep.ts';
import { upsertEntries } from './upsert.ts';

export const DAILY_FEED_KEY = 'daily_feed_sync';

const plain = { params: {}, acceptance };

export const dailyFeedSync = defineKind({
  name: 'daily_feed_sync',
  mode: 'pipeline',
  level: 'lab',
  params: FetchParams.extend({ day: z.iso.date().optional().describe('The day of the schedule on which it started') }),
  actions: [fetchAnnouncements, upsertEntries, cleanUp, embedPapers, syncLibraries],
  exclusive: {
    key: () => DAILY_FEED_KEY,
    code: 'DAILY_FEED_RUNNING',
    message: 'The daily feed is being fetched already. If that task is paused, retry or cancel it.',
  },
  admit: async ({ db, params }) => ({
    params: { ...params, day: dutyDay(new Date(), (await dailySettings(db)).sync_time) },
    max_tokens: null,
  }),
  plan: ({ categories }) => [
    { title: "Fetch arXiv's announcements", action: fetchAnnouncements.name, params: { categories }, acceptance },
    { title: 'Add them to the feed', action: upsertEntries.name, ...plain },
    { title: 'Drop expired entries', action: cleanUp.name, ...plain },
    { title: 'Embed the new papers', action: embedPapers.name, ...plain },
    { title: 'Sync the libraries', action: syncLibraries.name, ...plain },
  ],
});

export const startDailyFeed = (
  tasks: Tasks,
  { categories, ...request }: { viewer: Viewer | null; categories?: string[]; idempotency?: Idempotency },
): Promise<Voyage> =>
  tasks.start(dailyFeedSync, { ...request, goal: "Fetch arXiv's new papers", params: { categories } });
