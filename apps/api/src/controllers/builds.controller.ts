import { Controller } from '@nestjs/common';
import type { IngestState, Preview, Voyage } from '#contract';
import { Engine } from '#engine';
import { previewBuild, showIngestState, startArticles, startIngest, startTopicIngest } from '#literature';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class BuildsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('POST /libraries/preview')
  preview(@Caller() caller: Caller, @Input() { body }: Input<'POST /libraries/preview'>): Promise<Preview> {
    return previewBuild(this.engine, caller, body);
  }

  @Endpoint('GET /libraries/:id/ingest/state')
  state(@Caller() caller: Caller, @Input() { params }: Input<'GET /libraries/:id/ingest/state'>): Promise<IngestState> {
    return showIngestState(this.engine.db, caller, params.id);
  }

  @Endpoint('POST /libraries/:id/ingest/run')
  ingest(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /libraries/:id/ingest/run'>,
  ): Promise<Voyage> {
    return startIngest(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('POST /projects/:id/ingest')
  ingestForTopic(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /projects/:id/ingest'>,
  ): Promise<Voyage> {
    return startTopicIngest(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('POST /libraries/:id/articles')
  writeArticles(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /libraries/:id/articles'>,
  ): Promise<Voyage> {
    return startArticles(this.engine, { viewer, idempotency }, params.id, body.paper_ids);
  }
}
