import { Controller, type StreamableFile } from '@nestjs/common';
import type { CodeFile, CodeText, Curve, Experiment, ExperimentDetail, Page, StartingCode, Voyage } from '#contract';
import { Engine } from '#engine';
import { deleteExperiment, downloadExperiment, listCode, listCurves, listExperiments, readCode } from '#experiments';
import { readFigure, readTail, showExperiment, startExperiment, uploadCode } from '#experiments';
import { Caller, download, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class ExperimentsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('POST /projects/:id/experiments')
  start(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /projects/:id/experiments'>,
  ): Promise<Voyage> {
    return startExperiment(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('POST /projects/:id/experiments/code')
  upload(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /projects/:id/experiments/code'>,
  ): Promise<StartingCode> {
    return uploadCode(this.engine, caller, params.id, body);
  }

  @Endpoint('GET /projects/:id/experiments')
  list(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /projects/:id/experiments'>,
  ): Promise<Page<Experiment>> {
    return listExperiments(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /experiments/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /experiments/:id'>): Promise<ExperimentDetail> {
    return showExperiment(this.engine.db, caller, params.id);
  }

  @Endpoint('DELETE /experiments/:id')
  delete(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /experiments/:id'>): Promise<void> {
    return deleteExperiment(this.engine.db, caller, params.id);
  }

  @Endpoint('GET /experiments/:id/metrics')
  metrics(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /experiments/:id/metrics'>,
  ): Promise<{ items: Curve[] }> {
    return listCurves(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /experiments/:id/rounds/:round/files')
  files(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /experiments/:id/rounds/:round/files'>,
  ): Promise<{ items: CodeFile[] }> {
    return listCode(this.engine, caller, params);
  }

  @Endpoint('GET /experiments/:id/rounds/:round/file')
  file(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /experiments/:id/rounds/:round/file'>,
  ): Promise<CodeText> {
    return readCode(this.engine, caller, params, query.path);
  }

  @Endpoint('GET /experiments/:id/jobs/:job_id/tail')
  tail(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /experiments/:id/jobs/:job_id/tail'>,
  ): Promise<{ text: string }> {
    return readTail(this.engine.db, caller, params.id, params.job_id);
  }

  @Endpoint('GET /experiments/:id/figures/:file')
  async figure(
    @Caller() caller: Caller,
    @Input() { params: { id, file } }: Input<'GET /experiments/:id/figures/:file'>,
  ): Promise<StreamableFile> {
    const kind = file.endsWith('.svg') ? { type: 'image/svg+xml' } : { type: 'application/pdf', filename: file };
    return download(await readFigure(this.engine, caller, id, file), kind);
  }

  @Endpoint('GET /experiments/:id/download')
  async download(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /experiments/:id/download'>,
  ): Promise<StreamableFile> {
    const { content, filename } = await downloadExperiment(this.engine, caller, params.id);
    return download(content, { type: 'application/zip', filename });
  }
}
