import { Controller } from '@nestjs/common';
import type { Voyage } from '#contract';
import { Engine } from '#engine';
import { demo, runWorkflow } from '#lab';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class WorkflowsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('POST /skills/:id/run')
  run(
    @Caller() caller: Caller,
    @Input() { params, body, idempotency }: Input<'POST /skills/:id/run'>,
  ): Promise<Voyage> {
    return runWorkflow(this.engine, caller, params.id, body, idempotency);
  }

  @Endpoint('POST /voyages')
  startDemo(@Caller() viewer: Caller, @Input() { body, idempotency }: Input<'POST /voyages'>): Promise<Voyage> {
    const { project_id, goal, budget } = body;
    const max_tokens = budget?.max_tokens;
    return this.engine.tasks.start(demo, { viewer, project_id, goal, params: {}, max_tokens, idempotency });
  }
}
