import { type CallHandler, type ExecutionContext, Injectable, type NestInterceptor } from '@nestjs/common';
import { catchError, type Observable } from 'rxjs';
import type { z } from 'zod';
import { ApiError } from '#contract';
import { Engine } from '#engine';
import { requestOf } from './endpoint.ts';

/** A repeated start gets its task even where a first one would now be refused, as when its workflow has been deleted. */
@Injectable()
export class RepeatInterceptor implements NestInterceptor {
  constructor(private readonly engine: Engine) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = requestOf(context);
    return next.handle().pipe(
      catchError(async (error: unknown) => {
        const { idempotency, identity, routeOptions } = request;
        if (!(error instanceof ApiError) || !idempotency?.sent) throw error;
        const task = await this.engine.tasks.startedWith(identity.caller, idempotency);
        if (!task) throw error;
        return (routeOptions.config.endpoint.reply as z.ZodType).parse(task);
      }),
    );
  }
}
