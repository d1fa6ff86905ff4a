import { createReadStream } from 'node:fs';
import { posix } from 'node:path';
import { Controller, type StreamableFile } from '@nestjs/common';
import type { FileDifference, FileText, Manuscript, ManuscriptBuild, ManuscriptDetail } from '#contract';
import type { ManuscriptTrace, ManuscriptVersion, Page, Voyage } from '#contract';
import { Engine } from '#engine';
import * as writing from '#writing';
import { Caller, download, Endpoint, Input } from '../frame/index.ts';

/** Any other file is only bytes, so that a browser never runs it. */
const PICTURES: Record<string, string> = { '.png': 'image/png', '.jpg': 'image/jpeg', '.jpeg': 'image/jpeg' };

@Controller()
export class ManuscriptsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /projects/:id/manuscripts')
  list(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /projects/:id/manuscripts'>,
  ): Promise<Page<Manuscript>> {
    return writing.listManuscripts(this.engine.db, caller, params.id, query);
  }

  @Endpoint('POST /projects/:id/manuscripts')
  create(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /projects/:id/manuscripts'>,
  ): Promise<ManuscriptDetail> {
    return writing.createManuscript(this.engine, caller, params.id, body);
  }

  @Endpoint('POST /projects/:id/manuscripts/import')
  import(
    @Caller() caller: Caller,
    @Input() { params, query, body }: Input<'POST /projects/:id/manuscripts/import'>,
  ): Promise<ManuscriptDetail> {
    return writing.importManuscript(this.engine, caller, params.id, { ...query, ...body });
  }

  @Endpoint('GET /manuscripts/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /manuscripts/:id'>): Promise<ManuscriptDetail> {
    return writing.showManuscript(this.engine, caller, params.id);
  }

  @Endpoint('PATCH /manuscripts/:id')
  edit(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'PATCH /manuscripts/:id'>,
  ): Promise<ManuscriptDetail> {
    return writing.editManuscript(this.engine, caller, params.id, body);
  }

  @Endpoint('DELETE /manuscripts/:id')
  trash(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /manuscripts/:id'>): Promise<void> {
    return writing.trashManuscript(this.engine, caller, params.id);
  }

  @Endpoint('POST /manuscripts/:id/restore')
  restore(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /manuscripts/:id/restore'>,
  ): Promise<ManuscriptDetail> {
    return writing.restoreManuscript(this.engine, caller, params.id);
  }

  @Endpoint('GET /manuscripts/:id/text')
  text(@Caller() caller: Caller, @Input() { params, query }: Input<'GET /manuscripts/:id/text'>): Promise<FileText> {
    return writing.showText(this.engine, caller, params.id, query);
  }

  @Endpoint('GET /manuscripts/:id/file')
  async file(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /manuscripts/:id/file'>,
  ): Promise<StreamableFile> {
    const { path, file_hash } = await writing.findFile(this.engine.db, caller, params.id, query);
    const type = PICTURES[posix.extname(path).toLowerCase()] ?? 'application/octet-stream';
    return download(createReadStream(this.engine.files.path(file_hash)), { type, filename: posix.basename(path) });
  }

  @Endpoint('POST /manuscripts/:id/files')
  upload(
    @Caller() caller: Caller,
    @Input() { params, query, body }: Input<'POST /manuscripts/:id/files'>,
  ): Promise<ManuscriptDetail> {
    return writing.uploadFile(this.engine, caller, params.id, { ...query, ...body });
  }

  @Endpoint('POST /manuscripts/:id/files/move')
  move(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /manuscripts/:id/files/move'>,
  ): Promise<ManuscriptDetail> {
    return writing.moveFile(this.engine, caller, params.id, body);
  }

  @Endpoint('POST /manuscripts/:id/versions')
  save(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /manuscripts/:id/versions'>,
  ): Promise<ManuscriptDetail> {
    return writing.saveChanges(this.engine, caller, params.id, body);
  }

  @Endpoint('GET /manuscripts/:id/versions')
  versions(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /manuscripts/:id/versions'>,
  ): Promise<Page<ManuscriptVersion>> {
    return writing.listVersions(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /manuscripts/:id/differences')
  async differences(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /manuscripts/:id/differences'>,
  ): Promise<{ items: FileDifference[] }> {
    return { items: await writing.listDifferences(this.engine.db, caller, params.id, query) };
  }

  @Endpoint('POST /manuscripts/:id/revert')
  revert(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /manuscripts/:id/revert'>,
  ): Promise<ManuscriptDetail> {
    return writing.revertManuscript(this.engine, caller, params.id, body.version);
  }

  @Endpoint('POST /manuscripts/:id/compile')
  compile(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /manuscripts/:id/compile'>,
  ): Promise<ManuscriptBuild> {
    return writing.compileManuscript(this.engine, caller, params.id);
  }

  @Endpoint('GET /manuscripts/:id/pdf')
  async pdf(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /manuscripts/:id/pdf'>,
  ): Promise<StreamableFile> {
    const { filename, file_hash } = await writing.findPdf(this.engine.db, caller, params.id, query.version);
    return download(createReadStream(this.engine.files.path(file_hash)), { type: 'application/pdf', filename });
  }

  @Endpoint('GET /manuscripts/:id/log')
  async log(@Caller() caller: Caller, @Input() { params }: Input<'GET /manuscripts/:id/log'>): Promise<StreamableFile> {
    const log = await writing.latestLog(this.engine.db, caller, params.id);
    return download(Buffer.from(log), { type: 'text/plain; charset=utf-8' });
  }

  @Endpoint('GET /manuscripts/:id/export')
  async export(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /manuscripts/:id/export'>,
  ): Promise<StreamableFile> {
    const { content, filename } = await writing.exportManuscript(this.engine, caller, params.id, query.version);
    return download(content, { type: 'application/zip', filename });
  }

  @Endpoint('GET /manuscripts/:id/facts')
  facts(@Caller() caller: Caller, @Input() { params }: Input<'GET /manuscripts/:id/facts'>): Promise<ManuscriptTrace> {
    return writing.traceManuscript(this.engine, caller, params.id);
  }

  @Endpoint('PUT /manuscripts/:id/facts')
  renewFacts(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'PUT /manuscripts/:id/facts'>,
  ): Promise<ManuscriptDetail> {
    return writing.renewFacts(this.engine, caller, params.id, body);
  }

  @Endpoint('POST /manuscripts/:id/draft')
  draft(
    @Caller() caller: Caller,
    @Input() { params, body, idempotency }: Input<'POST /manuscripts/:id/draft'>,
  ): Promise<Voyage> {
    return writing.startDraft(this.engine, { viewer: caller, idempotency }, params.id, body);
  }
}
