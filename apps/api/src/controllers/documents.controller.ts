import { createReadStream } from 'node:fs';
import { Controller, Inject, type StreamableFile } from '@nestjs/common';
import type { PaperDocument, Reply } from '#contract';
import { type Db, FileStore } from '#db';
import { documentOfPaper, documentText, figureFile, uploadedFile } from '#literature';
import { Caller, DB, download, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class DocumentsController {
  constructor(
    @Inject(DB) private readonly db: Db,
    private readonly files: FileStore,
  ) {}

  @Endpoint('GET /papers/:id/document')
  show(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /papers/:id/document'>,
  ): Promise<PaperDocument> {
    return documentOfPaper(this.db, caller, params.id, query.library_id);
  }

  @Endpoint('GET /documents/:id/text')
  text(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /documents/:id/text'>,
  ): Promise<Reply<'GET /documents/:id/text'>> {
    return documentText(this.db, caller, params.id);
  }

  @Endpoint('GET /documents/:id/figures/:number')
  async figure(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /documents/:id/figures/:number'>,
  ): Promise<StreamableFile> {
    const hash = await figureFile(this.db, caller, params.id, Number(params.number));
    return download(await this.files.read(hash), { type: 'image/png' });
  }

  @Endpoint('GET /documents/:id/file')
  async file(@Caller() caller: Caller, @Input() { params }: Input<'GET /documents/:id/file'>): Promise<StreamableFile> {
    const { file_hash, title } = await uploadedFile(this.db, caller, params.id);
    const filename = `${title.slice(0, 100).trim() || 'paper'}.pdf`;
    return download(createReadStream(this.files.path(file_hash)), { type: 'application/pdf', filename });
  }
}
