import type { z } from 'zod';

/** One HTTP call, listed under its method and path (without `/api`), such as `GET /voyages/:id`. */
export interface EndpointSpec {
  summary: string;
  /** A signed-in person unless stated. */
  access?: 'public' | 'admin';
  /** Refuses access tokens. For calls that make a way in, which would outlive the token's revocation or expiry. */
  session_only?: true;
  /** 200 unless stated, and 204 when there is no reply. */
  status?: 201;
  /** Only for path parameters that are not UUIDs. */
  params?: z.ZodObject;
  query?: z.ZodObject;
  /** `upload` is a multipart form with one `file`. */
  body?: z.ZodType | 'upload';
  /** `file` is a download, and `events` a server-sent event stream. */
  reply?: z.ZodType | 'file' | 'events';
  /** Honours `Idempotency-Key`. */
  starts_task?: true;
}

export type EndpointTable = Record<`${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`, EndpointSpec>;
