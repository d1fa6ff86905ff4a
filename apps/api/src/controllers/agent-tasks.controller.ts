import { posix } from 'node:path';
import { Controller, type StreamableFile } from '@nestjs/common';
import { listTranscript, pollAgentTask, readAgentFile, showAgentTask, startAttended, startUnattended } from '#agents';
import type { AgentEntry, AgentTask, Page, PlatformTask, Voyage } from '#contract';
import { Engine } from '#engine';
import { Caller, download, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class AgentTasksController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('POST /platform/v1/agent-tasks')
  startUnattended(
    @Caller() viewer: Caller,
    @Input() { body, idempotency }: Input<'POST /platform/v1/agent-tasks'>,
  ): Promise<{ id: string }> {
    return startUnattended(this.engine, { viewer, idempotency }, body);
  }

  @Endpoint('GET /platform/v1/agent-tasks/:id')
  poll(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /platform/v1/agent-tasks/:id'>,
  ): Promise<PlatformTask> {
    return pollAgentTask(this.engine.db, caller, params.id);
  }

  @Endpoint('POST /projects/:id/agent-tasks')
  startAttended(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /projects/:id/agent-tasks'>,
  ): Promise<Voyage> {
    return startAttended(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('GET /agent-tasks/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /agent-tasks/:id'>): Promise<AgentTask> {
    return showAgentTask(this.engine.db, caller, params.id);
  }

  @Endpoint('GET /agent-tasks/:id/transcript')
  transcript(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /agent-tasks/:id/transcript'>,
  ): Promise<Page<AgentEntry>> {
    return listTranscript(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /agent-tasks/:id/file')
  async file(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /agent-tasks/:id/file'>,
  ): Promise<StreamableFile> {
    const content = await readAgentFile(this.engine.db, caller, params.id, query.path);
    return download(Buffer.from(content), { type: 'text/plain; charset=utf-8', filename: posix.basename(query.path) });
  }
}
