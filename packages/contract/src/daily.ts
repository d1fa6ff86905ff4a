import { z } from 'zod';
import { Day, Id, pageOf, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { ArxivCategory } from './libraries.ts';
import { Voyage } from './voyages.ts';

const NamedLibrary = z.object({ id: Id, name: z.string() });

export const DailySettings = z
  .object({
    categories: z.array(ArxivCategory).max(200),
    sync_time: z.iso.time({ precision: -1, error: 'must be a time such as 01:30' }).describe('UTC'),
    embed_enabled: z.boolean(),
  })
  .meta({ id: 'DailySettings' });
export type DailySettings = z.infer<typeof DailySettings>;

export const DailySettingsChange = DailySettings.partial({ sync_time: true, embed_enabled: true });
export type DailySettingsChange = z.infer<typeof DailySettingsChange>;

export const DailyStatus = z.object({
  last_run: Voyage.nullable(),
  last_result: z
    .object({
      announced: z.int(),
      added: z.int(),
      expired: z.int(),
      libraries_synced: z.int(),
      embed_error: z.string().nullable(),
    })
    .nullable()
    .describe('Of `last_run`, as far as it has come'),
  last_probe: z.object({ at: z.string(), finding: z.string() }).nullable(),
  categories: z
    .array(
      z.object({
        category: z.string(),
        from_library: z.boolean().describe('Followed only because a library syncs it'),
        announced_on: Day.nullable().describe('The latest batch in the pool'),
        papers: z.int(),
      }),
    )
    .describe('Every category that is fetched'),
});
export type DailyStatus = z.infer<typeof DailyStatus>;

export const DailyDay = z.object({ day: Day, papers: z.int(), categories: z.array(z.string()) });
export type DailyDay = z.infer<typeof DailyDay>;

export const DailyDays = z.object({
  items: z.array(DailyDay),
  next_cursor: z.null(),
  missed: z
    .array(Day)
    .describe('Weekdays for which no batch was fetched, from the oldest day to yesterday; the last five'),
});
export type DailyDays = z.infer<typeof DailyDays>;

export const DailyPaper = z
  .object({
    id: Id.describe("The paper's id"),
    title: z.string(),
    authors: z.array(z.object({ name: z.string() })),
    abstract: z.string().nullable(),
    tldr: z.string().nullable(),
    year: z.int().nullable(),
    arxiv_id: z.string(),
    categories: z.array(z.string()),
    announced_on: Day,
    announce_type: z.enum(['new', 'cross']),
    likeness: z.number().describe('0 to 1, to the closest of my libraries'),
    closest_library: NamedLibrary.nullable(),
    collected_in: z.array(NamedLibrary).describe('My libraries that hold it'),
  })
  .meta({ id: 'DailyPaper' });
export type DailyPaper = z.infer<typeof DailyPaper>;

export const DailyPaperQuery = PageQuery.extend({
  day: Day.optional().describe('Every day unless given'),
  category: ArxivCategory.optional(),
  q: z.string().trim().max(200).optional().describe('Words of the title, abstract or authors'),
});
export type DailyPaperQuery = z.infer<typeof DailyPaperQuery>;

export const dailyEndpoints = {
  'GET /daily/settings': { summary: 'What the daily feed fetches, and when', reply: DailySettings },
  'PUT /daily/settings': {
    summary: 'Change what the daily feed fetches, and when',
    access: 'admin',
    body: DailySettingsChange,
    reply: DailySettings,
  },
  'GET /daily/status': {
    summary: 'The last fetch, and the batch of each category',
    access: 'admin',
    reply: DailyStatus,
  },
  'POST /daily/refresh': {
    summary: 'Fetch whatever batch is out now',
    access: 'admin',
    status: 201,
    starts_task: true,
    reply: Voyage,
  },
  'GET /daily/days': { summary: 'The days in the feed, newest first', reply: DailyDays },
  'GET /daily/papers': {
    summary: 'Announced papers: newest day first, and within a day those most like my libraries',
    query: DailyPaperQuery,
    reply: pageOf(DailyPaper),
  },
  'POST /daily/papers/:id/collect': {
    summary: 'Keep a paper of the feed in one of my libraries',
    body: z.object({ library_id: Id }),
    reply: DailyPaper.pick({ id: true, collected_in: true }),
  },
} satisfies EndpointTable;
