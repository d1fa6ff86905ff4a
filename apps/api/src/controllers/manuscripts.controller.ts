import { Controller } from '@nestjs/common';
import type { Manuscript, ManuscriptDetail, Page } from '#contract';
import { Engine } from '#engine';
import * as writing from '#writing';
import { Caller, Endpoint, Input } from '../frame/index.ts';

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

  @Endpoint('GET /manuscripts/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /manuscripts/:id'>): Promise<ManuscriptDetail> {
    return writing.showManuscript(this.engine.db, caller, params.id);
  }
}
