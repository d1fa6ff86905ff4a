import { Controller, type StreamableFile } from '@nestjs/common';
import type { LogLine, Message, Page, Voyage, VoyageDetail, WorkerHealth } from '#contract';
import { answerAsk, downloadLogs, Engine, fork, listLogs, listMessages, listVoyages } from '#engine';
import { rerun, showVoyage, suggest, workerHealth } from '#engine';
import { Caller, download, Endpoint, Input } from '../frame/index.ts';

const LOG_FILES = {
  text: { type: 'text/plain; charset=utf-8', extension: 'log' },
  ndjson: { type: 'application/x-ndjson', extension: 'ndjson' },
};

@Controller()
export class VoyagesController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /voyages')
  list(@Caller() caller: Caller, @Input() { query }: Input<'GET /voyages'>): Promise<Page<Voyage>> {
    return listVoyages(this.engine.db, caller, query);
  }

  @Endpoint('GET /voyages/:id')
  show(@Caller() caller: Caller, @Input() { params, query }: Input<'GET /voyages/:id'>): Promise<VoyageDetail> {
    return showVoyage(this.engine, caller, params.id, query.include_obsolete);
  }

  @Endpoint('DELETE /voyages/:id')
  delete(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /voyages/:id'>): Promise<void> {
    return this.engine.tasks.delete(caller, params.id);
  }

  @Endpoint('GET /voyages/:id/logs')
  logs(@Caller() caller: Caller, @Input() { params, query }: Input<'GET /voyages/:id/logs'>): Promise<Page<LogLine>> {
    return listLogs(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /voyages/:id/logs/download')
  async download(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /voyages/:id/logs/download'>,
  ): Promise<StreamableFile> {
    const { type, extension } = LOG_FILES[query.format];
    const lines = await downloadLogs(this.engine.db, caller, params.id, query);
    return download(lines, { type, filename: `task-${params.id}.${extension}` });
  }

  @Endpoint('GET /voyages/:id/messages')
  messages(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /voyages/:id/messages'>,
  ): Promise<Page<Message>> {
    return listMessages(this.engine.db, caller, params.id, query);
  }

  @Endpoint('POST /voyages/:id/messages')
  suggest(@Caller() caller: Caller, @Input() { params, body }: Input<'POST /voyages/:id/messages'>): Promise<Message> {
    return suggest(this.engine, caller, params.id, body.text);
  }

  @Endpoint('POST /voyages/:id/asks/:message_id/answer')
  async answer(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /voyages/:id/asks/:message_id/answer'>,
  ): Promise<VoyageDetail> {
    await answerAsk(this.engine, caller, params.id, params.message_id, body);
    return showVoyage(this.engine, caller, params.id);
  }

  @Endpoint('POST /voyages/:id/cancel')
  async cancel(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /voyages/:id/cancel'>,
  ): Promise<VoyageDetail> {
    await this.engine.tasks.cancel(caller, params.id, `${caller.name} cancelled the task.`);
    return showVoyage(this.engine, caller, params.id);
  }

  @Endpoint('POST /voyages/:id/resume')
  async resume(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /voyages/:id/resume'>,
  ): Promise<VoyageDetail> {
    await this.engine.tasks.resume(caller, params.id);
    return showVoyage(this.engine, caller, params.id);
  }

  @Endpoint('POST /voyages/:id/rerun')
  rerun(@Caller() caller: Caller, @Input() input: Input<'POST /voyages/:id/rerun'>): Promise<Voyage> {
    return rerun(this.engine, caller, input.params.id, input.idempotency);
  }

  @Endpoint('POST /voyages/:id/fork')
  fork(@Caller() caller: Caller, @Input() input: Input<'POST /voyages/:id/fork'>): Promise<Voyage> {
    return fork(this.engine, caller, input.params.id, input.body, input.idempotency);
  }

  @Endpoint('GET /admin/workers')
  workers(): Promise<WorkerHealth> {
    return workerHealth(this.engine);
  }
}
