import { z } from 'zod';
import { Id, Instant, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

export const Gate = z
  .object({
    id: Id,
    kind: z.string(),
    status: z.enum(['pending', 'approved', 'rejected', 'cancelled']),
    title: z.string(),
    subject_type: z.string().describe('`step` for the gate of a task'),
    subject_id: Id,
    payload: z
      .record(z.string(), z.unknown())
      .describe("What the approver needs; a step's gate has its action and params"),
    voyage_id: Id.nullable(),
    project_id: Id.nullable(),
    comment: z.string().nullable(),
    decider: Person.nullable(),
    decided_at: Instant.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'Gate' });
export type Gate = z.infer<typeof Gate>;

export const GateQuery = PageQuery.extend({
  status: Gate.shape.status.optional(),
  project_id: Id.optional(),
  voyage_id: Id.optional(),
});
export type GateQuery = z.infer<typeof GateQuery>;

const Decision = z.object({ comment: z.string().trim().max(10_000).optional() }).default({});

export const gateEndpoints = {
  'GET /gates': { summary: 'List the gates that I may decide, newest first', query: GateQuery, reply: pageOf(Gate) },
  'POST /gates/:id/approve': { summary: 'Approve a gate; its task goes on', body: Decision, reply: Gate },
  'POST /gates/:id/reject': { summary: 'Reject a gate; its task fails', body: Decision, reply: Gate },
} satisfies EndpointTable;
