import { Controller, type StreamableFile } from '@nestjs/common';
import type { ImportEntry, ImportResult, Page, Voyage } from '#contract';
import { Engine } from '#engine';
import { exportLibrary, importResult, listImportEntries, startImport } from '#literature';
import { Caller, download, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class ImportsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('POST /libraries/:id/import')
  start(
    @Caller() caller: Caller,
    @Input() { params, body, idempotency }: Input<'POST /libraries/:id/import'>,
  ): Promise<Voyage> {
    return startImport(this.engine, caller, { library_id: params.id, ...body, idempotency });
  }

  @Endpoint('GET /imports/:id')
  result(@Caller() caller: Caller, @Input() { params }: Input<'GET /imports/:id'>): Promise<ImportResult> {
    return importResult(this.engine.db, caller, params.id);
  }

  @Endpoint('GET /imports/:id/entries')
  entries(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /imports/:id/entries'>,
  ): Promise<Page<ImportEntry>> {
    return listImportEntries(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /libraries/:id/export')
  async export(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /libraries/:id/export'>,
  ): Promise<StreamableFile> {
    const { content, ...file } = await exportLibrary(this.engine.db, caller, params.id, query.format);
    return download(content, file);
  }
}
