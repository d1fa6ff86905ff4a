import { z } from 'zod';

export const Id = z.uuid();
export const Instant = z.iso.datetime({ offset: true });
/** PostgreSQL's calendar has no year 0. */
export const Day = z.iso.date().refine((day) => !day.startsWith('0000'), 'must be in the year 1 or later');
export const Language = z.enum(['en', 'zh']);
export type Language = z.infer<typeof Language>;
/** As a prompt names them. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', zh: 'Simplified Chinese' };

export const Person = z.object({ id: Id, name: z.string() }).meta({ id: 'Person' });
export type Person = z.infer<typeof Person>;

/** A yes or no in a query string. */
export const Flag = z.union([z.boolean(), z.stringbool()]);

export const PageQuery = z.object({
  limit: z.coerce.number<number>().int().min(1).max(200).default(50),
  cursor: z.string().max(1000).optional(),
});
export type PageQuery = z.infer<typeof PageQuery>;

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export const pageOf = <Item extends z.ZodType>(item: Item): z.ZodType<Page<z.output<Item>>> =>
  z.object({ items: z.array(item), next_cursor: z.string().nullable() });
