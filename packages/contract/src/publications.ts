import { z } from 'zod';
import { Id, Instant, pageOf, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

const Name = z.string().trim().max(200).regex(/\p{L}/u, 'must contain a letter');

/** The last character checks the others (ISO 7064 MOD 11-2). */
function isOrcid(id: string): boolean {
  if (!/^(?:\d{4}-){3}\d{3}[\dX]$/.test(id)) return false;
  const digits = id.replaceAll('-', '').split('');
  return digits.reduce((sum, digit) => sum * 2 + (digit === 'X' ? 10 : Number(digit)), 0) % 11 === 1;
}

const Orcid = z
  .string()
  .trim()
  .overwrite((text) => text.replace(/^(?:https?:\/\/)?orcid\.org\/|\/$/gi, '').toUpperCase())
  .refine(isOrcid, 'must be an ORCID iD, such as 0000-0002-1825-0097');

export const AuthorProfile = z
  .object({
    name_variants: z.array(Name).min(1).max(20),
    affiliations: z.array(Name).max(20).default([]),
    orcid: Orcid.nullable().default(null),
    auto_sync: z.boolean().default(true).describe('Look through new papers every day'),
  })
  .meta({ id: 'AuthorProfile' });
export type AuthorProfile = z.infer<typeof AuthorProfile>;

export const SavedAuthorProfile = AuthorProfile.extend({
  orcid_error: z.string().nullable().describe('Why the works of the ORCID iD could not be looked up just now'),
});
export type SavedAuthorProfile = z.infer<typeof SavedAuthorProfile>;

export const PublicationStatus = z.enum(['pending', 'confirmed', 'rejected']);
export type PublicationStatus = z.infer<typeof PublicationStatus>;

export const Publication = z
  .object({
    id: Id.describe("The paper's id"),
    title: z.string(),
    authors: z.array(z.object({ name: z.string() })),
    year: z.int().nullable(),
    venue: z.string().nullable(),
    arxiv_id: z.string().nullable(),
    doi: z.string().nullable(),
    matched_name: z.string().describe('The author who bears my name'),
    status: PublicationStatus,
    found_at: Instant,
  })
  .meta({ id: 'Publication' });
export type Publication = z.infer<typeof Publication>;

export const PublicationQuery = PageQuery.extend({
  status: PublicationStatus.optional().describe('Pending and confirmed ones unless given'),
});
export type PublicationQuery = z.infer<typeof PublicationQuery>;

export const publicationEndpoints = {
  'GET /me/author-profile': {
    summary: 'The names that I publish under; my account name, without daily matching, until I save them',
    reply: AuthorProfile,
  },
  'PUT /me/author-profile': {
    summary:
      'Save the names that I publish under, and look for them in the papers that I can see, and under my ORCID iD',
    body: AuthorProfile,
    reply: SavedAuthorProfile,
  },
  'GET /me/publications': {
    summary: 'Papers that bear my name, the latest found first',
    query: PublicationQuery,
    reply: pageOf(Publication),
  },
  'POST /me/publications/:id/confirm': { summary: 'Say that a paper is mine', reply: Publication },
  'POST /me/publications/:id/reject': {
    summary: 'Say that a paper is not mine; it is not offered again',
    reply: Publication,
  },
} satisfies EndpointTable;
