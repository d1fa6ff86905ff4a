import { Readable } from 'node:stream';
import { Controller, type OnModuleDestroy, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { EventId, invalid } from '#contract';
import { assertVisible, type Interest, Streams } from '#engine';
import { Caller, Endpoint, Input, Recheck } from '../frame/index.ts';

/** The last header keeps a proxy from holding events back. */
const HEADERS = { 'content-type': 'text/event-stream', 'cache-control': 'no-store', 'x-accel-buffering': 'no' };

function lastEventId({ request }: FastifyReply): number | undefined {
  const { data, error } = EventId.safeParse(request.headers['last-event-id'] || undefined);
  if (error) throw invalid({ field: 'Last-Event-ID', message: 'must be the id of an earlier event' });
  return data;
}

// Not Nest's @Sse, which numbers the events that have no id and so would spoil a viewer's place.
@Controller()
export class EventsController implements OnModuleDestroy {
  constructor(private readonly streams: Streams) {}

  onModuleDestroy(): void {
    this.streams.closeAll();
  }

  @Endpoint('GET /voyages/:id/events')
  async ofVoyage(
    @Caller() viewer: Caller,
    @Recheck() recheck: Recheck,
    @Input() { params, query }: Input<'GET /voyages/:id/events'>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await assertVisible(this.streams.engine.db, viewer, params.id);
    this.#send(reply, { viewer, recheck, voyage_id: params.id, after: query.after });
  }

  @Endpoint('GET /events')
  ofAll(
    @Caller() viewer: Caller,
    @Recheck() recheck: Recheck,
    @Input() { query }: Input<'GET /events'>,
    @Res() reply: FastifyReply,
  ): void {
    const [voyage_id, project_id] = [query.voyage_id?.toLowerCase(), query.project_id?.toLowerCase()];
    this.#send(reply, { viewer, recheck, voyage_id, after: query.after, hints: { project_id } });
  }

  #send(reply: FastifyReply, interest: Interest): void {
    const after = lastEventId(reply) ?? interest.after;
    const text = this.streams.follow({ ...interest, after }, reply.request.signal);
    void reply.headers(HEADERS).send(Readable.from(text, { objectMode: false }));
  }
}
