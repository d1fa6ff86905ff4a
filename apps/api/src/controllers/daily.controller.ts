import { Controller } from '@nestjs/common';
import type { DailyDays, DailyPaper, DailySettings, DailyStatus, Page, Reply, Voyage } from '#contract';
import { Engine } from '#engine';
import {
  changeDailySettings,
  collectPaper,
  dailySettings,
  dailyStatus,
  listDailyDays,
  listDailyPapers,
  startDailyFeed,
} from '#literature';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class DailyController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /daily/settings')
  settings(): Promise<DailySettings> {
    return dailySettings(this.engine.db);
  }

  @Endpoint('PUT /daily/settings')
  changeSettings(@Input() { body }: Input<'PUT /daily/settings'>): Promise<DailySettings> {
    return changeDailySettings(this.engine.db, body);
  }

  @Endpoint('GET /daily/status')
  status(@Caller() caller: Caller): Promise<DailyStatus> {
    return dailyStatus(this.engine.db, caller);
  }

  @Endpoint('POST /daily/refresh')
  refresh(@Caller() viewer: Caller, @Input() { idempotency }: Input<'POST /daily/refresh'>): Promise<Voyage> {
    return startDailyFeed(this.engine.tasks, { viewer, idempotency });
  }

  @Endpoint('GET /daily/days')
  days(): Promise<DailyDays> {
    return listDailyDays(this.engine.db);
  }

  @Endpoint('GET /daily/papers')
  papers(@Caller() caller: Caller, @Input() { query }: Input<'GET /daily/papers'>): Promise<Page<DailyPaper>> {
    return listDailyPapers(this.engine, caller, query);
  }

  @Endpoint('POST /daily/papers/:id/collect')
  collect(
    @Caller() caller: Caller,
    @Input() { params, body }: Input<'POST /daily/papers/:id/collect'>,
  ): Promise<Reply<'POST /daily/papers/:id/collect'>> {
    return collectPaper(this.engine.db, caller, params.id, body.library_id);
  }
}
