/** A date such as 2026-08-13. */
export type Day = string;

/** arXiv's feeds turn over at midnight here. */
const ARXIV_ZONE = 'America/New_York';

export const addDays = (day: Day, days: number): Day => Temporal.PlainDate.from(day).add({ days }).toString();

export const isPublishingDay = (day: Day): boolean => Temporal.PlainDate.from(day).dayOfWeek <= 5;

export const latestPublishingDay = (day: Day): Day =>
  isPublishingDay(day) ? day : latestPublishingDay(addDays(day, -1));

/** The day whose batch arXiv is due to serve at that time. */
export const arxivDay = (time: Date): Day =>
  time.toTemporalInstant().toZonedDateTimeISO(ARXIV_ZONE).toPlainDate().toString();

/** The day of a job that is due daily, `minutes` after `time` (UTC). It lasts until the job is due again. */
export function dutyDay(now: Date, time: string, minutes = 0): Day {
  const { hour, minute } = Temporal.PlainTime.from(time);
  const shifted = now.toTemporalInstant().subtract({ hours: hour, minutes: minute + minutes });
  return shifted.toZonedDateTimeISO('UTC').toPlainDate().toString();
}

export function* publishingDays(first: Day, last: Day): Generator<Day> {
  for (let day = first; day <= last; day = addDays(day, 1)) if (isPublishingDay(day)) yield day;
}
