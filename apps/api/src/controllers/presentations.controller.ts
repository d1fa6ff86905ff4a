import { createReadStream } from 'node:fs';
import { Controller, type StreamableFile } from '@nestjs/common';
import type { Page, Presentation, PresentationDetail, Voyage } from '#contract';
import { Engine } from '#engine';
import { listPresentations, presentationFile, showPresentation, slideFigure, startPresentation } from '#writing';
import { Caller, download, Endpoint, Input } from '../frame/index.ts';

const PPTX = 'application/vnd.openxmlformats-officedocument.presentationml.presentation';

@Controller()
export class PresentationsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('POST /projects/:id/presentations')
  start(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /projects/:id/presentations'>,
  ): Promise<Voyage> {
    return startPresentation(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('GET /projects/:id/presentations')
  list(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /projects/:id/presentations'>,
  ): Promise<Page<Presentation>> {
    return listPresentations(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /presentations/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /presentations/:id'>): Promise<PresentationDetail> {
    return showPresentation(this.engine.db, caller, params.id);
  }

  @Endpoint('GET /presentations/:id/file')
  async file(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /presentations/:id/file'>,
  ): Promise<StreamableFile> {
    const { file_hash, title } = await presentationFile(this.engine.db, caller, params.id);
    const filename = `${title.slice(0, 80).trim()}.pptx`;
    return download(createReadStream(this.engine.files.path(file_hash)), { type: PPTX, filename });
  }

  @Endpoint('GET /presentations/:id/slides/:number/figure')
  async figure(
    @Caller() caller: Caller,
    @Input() { params }: Input<'GET /presentations/:id/slides/:number/figure'>,
  ): Promise<StreamableFile> {
    const hash = await slideFigure(this.engine.db, caller, params.id, Number(params.number));
    return download(await this.engine.files.read(hash), { type: 'image/png' });
  }
}
