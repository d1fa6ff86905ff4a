import { defineSchedule } from '#engine';
import { sumPastUsage } from '#models';

/** A report sums what it finds unsummed. This spares the first one after a long while the wait. */
export const usageSummary = defineSchedule({
  name: 'usage-summary',
  cron: '10 2 * * *',
  run: ({ db }) => sumPastUsage(db),
});
