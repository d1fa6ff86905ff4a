import { Controller } from '@nestjs/common';
import type { Debate, DebateDetail, Leaderboard, Page, Voyage } from '#contract';
import { Engine } from '#engine';
import { listDebates, showDebate, showLeaderboard, startForge, startProposal, startTournament } from '#ideas';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class IdeaTasksController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('POST /projects/:id/forge')
  forge(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /projects/:id/forge'>,
  ): Promise<Voyage> {
    return startForge(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('POST /projects/:id/review/tournament')
  tournament(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /projects/:id/review/tournament'>,
  ): Promise<Voyage> {
    return startTournament(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('POST /projects/:id/ideas/deep')
  proposal(
    @Caller() viewer: Caller,
    @Input() { params, body, idempotency }: Input<'POST /projects/:id/ideas/deep'>,
  ): Promise<Voyage> {
    return startProposal(this.engine, { viewer, idempotency }, params.id, body);
  }

  @Endpoint('GET /projects/:id/leaderboard')
  leaderboard(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /projects/:id/leaderboard'>,
  ): Promise<Leaderboard> {
    return showLeaderboard(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /projects/:id/debates')
  debates(
    @Caller() caller: Caller,
    @Input() { params, query }: Input<'GET /projects/:id/debates'>,
  ): Promise<Page<Debate>> {
    return listDebates(this.engine.db, caller, params.id, query);
  }

  @Endpoint('GET /debates/:id')
  debate(@Caller() caller: Caller, @Input() { params }: Input<'GET /debates/:id'>): Promise<DebateDetail> {
    return showDebate(this.engine.db, caller, params.id);
  }
}
