import { z } from 'zod';
import { sql, toJson } from '#db';
import { defineAction, type Host } from '#engine';
import { SourceError } from '../sources/errors.ts';
import type { Call } from '../sources/http.ts';
import { createSources } from '../sources/sources.ts';
import { callFrom, counted } from '../wiki/common.ts';
import { type Batch, readBatch, UnknownCategory } from './announcements.ts';
import { arxivDay, isPublishingDay } from './calendar.ts';
import { type Followed, followedCategories } from './settings.ts';

export type Fetched = Followed & ({ batch: Batch; fault?: undefined } | { batch?: undefined; fault: SourceError });

/** Once arXiv asks for a pause, the remaining categories share that fault without being asked. */
export async function* fetchBatches(
  host: Pick<Host, 'use'>,
  followed: Followed[],
  call: Call,
): AsyncGenerator<Fetched> {
  const { arxivRss } = host.use(createSources);
  let slowDown: SourceError | undefined;
  for (const each of followed) {
    try {
      if (slowDown) throw slowDown;
      const request = { ...call, path: encodeURIComponent(each.category) };
      yield { ...each, batch: await arxivRss.get(request, (body) => readBatch(String(body))) };
    } catch (fault) {
      if (!(fault instanceof SourceError)) throw fault;
      if (fault.fault === 'rate_limited') slowDown = fault;
      yield { ...each, fault };
    }
  }
}

/** `cs.AI, cs.CL: the message`, for each message once. */
export function describeFaults(fetched: Fetched[]): string {
  const byMessage = Map.groupBy(
    fetched.filter(({ fault }) => fault),
    ({ fault }) => fault!.message,
  );
  return [...byMessage]
    .map(([message, all]) => `${all.map(({ category }) => category).join(', ')}: ${message}`)
    .join(' ');
}

export const FetchParams = z.object({
  categories: z.array(z.string()).optional().describe('Only these of the followed ones'),
});

export const fetchAnnouncements = defineAction({
  name: 'daily.fetch',
  params: FetchParams,
  async run(ctx, { categories }) {
    const followed = (await followedCategories(ctx.db)).filter(
      ({ category }) => categories?.includes(category) ?? true,
    );
    const call = { ...callFrom(ctx), attempts: 3 };
    const failed: Fetched[] = [];
    const counts: Record<string, number> = {};
    const batches: Batch[] = [];
    let done = 0;
    for await (const fetched of fetchBatches(ctx, followed, call)) {
      const { category, batch, fault } = fetched;
      ctx.progress(++done, followed.length);
      if (fault) {
        // A slip in one library's definition must not stop the whole lab's feed.
        const isSlip = fetched.from_library && fault instanceof UnknownCategory;
        ctx.log(describeFaults([fetched]), isSlip ? 'warning' : 'error');
        if (!isSlip) failed.push(fetched);
        continue;
      }
      const { announced_on, announcements } = batch;
      counts[category] = announcements.length;
      ctx.log(
        announced_on
          ? `${category}: ${counted(announcements.length, 'paper')}, announced on ${announced_on}.`
          : `${category}: no announcements.`,
      );
      batches.push(batch);
      if (!announced_on) continue;
      // Kept outside the run, so that a batch which arXiv no longer serves outlives a run that is superseded.
      await ctx.commit((tx) =>
        tx.execute(sql`insert into daily_batches (category, announced_on, size, announcements)
          values (${category}, ${announced_on}, ${announcements.length}, ${toJson(announcements)})
          on conflict (category, announced_on) do update set size = excluded.size, announcements = excluded.announcements
          where excluded.size >= daily_batches.size`),
      );
    }

    if (failed.length > 0) return { counts, error: describeFaults(failed) };
    if (batches.length === 0 || batches.some(({ announced_on }) => announced_on)) return { counts };
    if (batches.some(({ built_for }) => isPublishingDay(built_for ?? arxivDay(new Date())))) {
      return {
        counts,
        error:
          'Every category is empty on a weekday. Unless arXiv is on holiday, check the categories and retry later.',
      };
    }
    ctx.log('arXiv announces nothing at weekends.');
    return { counts };
  },
});
