import { Controller } from '@nestjs/common';
import type { Gate, Page, Review, ReviewDetail, Voyage } from '#contract';
import { Engine } from '#engine';
import { listReviews, requestSubmission, showReview, startReview, vouch, withdrawVouch } from '#writing';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class ReviewsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('POST /manuscripts/:id/review')
  start(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /manuscripts/:id/review'>,
  ): Promise<Voyage> {
    return startReview(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('GET /manuscripts/:id/reviews')
  list(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /manuscripts/:id/reviews'>,
  ): Promise<Page<Review>> {
    return listReviews(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /reviews/:id')
  show(@Caller() caller: Caller, @Input() { params }: Input<'GET /reviews/:id'>): Promise<ReviewDetail> {
    return showReview(this.engine.db, caller, params.id);
  }

  @Endpoint('PUT /reviews/:id/vouches/:subject')
  vouch(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'PUT /reviews/:id/vouches/:subject'>,
  ): Promise<ReviewDetail> {
    return vouch(this.engine.db, caller, params, body.note);
  }

  @Endpoint('DELETE /reviews/:id/vouches/:subject')
  withdraw(
    @Caller() caller: Caller,
    @Input() { params }: Input<'DELETE /reviews/:id/vouches/:subject'>,
  ): Promise<void> {
    return withdrawVouch(this.engine.db, caller, params);
  }

  @Endpoint('POST /manuscripts/:id/submit')
  submit(@Caller() caller: Caller, @Input() { params }: Input<'POST /manuscripts/:id/submit'>): Promise<Gate> {
    return requestSubmission(this.engine, caller, params.id);
  }
}
