import { Controller } from '@nestjs/common';
import type { Gate, InboxItem, Page } from '#contract';
import { countInbox, decide, Engine, listGates, listInbox } from '#engine';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class InboxController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /inbox')
  inbox(@Caller() caller: Caller, @Input() { query }: Input<'GET /inbox'>): Promise<Page<InboxItem>> {
    return listInbox(this.engine.db, caller, query);
  }

  @Endpoint('GET /inbox/count')
  count(@Caller() caller: Caller): Promise<{ count: number }> {
    return countInbox(this.engine.db, caller);
  }

  @Endpoint('GET /gates')
  gates(@Caller() caller: Caller, @Input() { query }: Input<'GET /gates'>): Promise<Page<Gate>> {
    return listGates(this.engine.db, caller, query);
  }

  @Endpoint('POST /gates/:id/approve')
  approve(@Caller() caller: Caller, @Input() { params, body }: Input<'POST /gates/:id/approve'>): Promise<Gate> {
    return decide(this.engine, caller, params.id, 'approved', body.comment);
  }

  @Endpoint('POST /gates/:id/reject')
  reject(@Caller() caller: Caller, @Input() { params, body }: Input<'POST /gates/:id/reject'>): Promise<Gate> {
    return decide(this.engine, caller, params.id, 'rejected', body.comment);
  }
}
