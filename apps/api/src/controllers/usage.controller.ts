import { Controller, Inject } from '@nestjs/common';
import type { Reply } from '#contract';
import type { Db } from '#db';
import { listMonthlyBudgets, monthlyBudgetOf, usageReport } from '#models';
import { Caller, DB, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class UsageController {
  constructor(@Inject(DB) private readonly db: Db) {}

  @Endpoint('GET /me/usage')
  async mine(@Caller() caller: Caller, @Input() { query }: Input<'GET /me/usage'>): Promise<Reply<'GET /me/usage'>> {
    const report = await usageReport(this.db, { ...query, user_id: caller.id });
    return { ...report, budget: await monthlyBudgetOf(this.db, caller.id) };
  }

  @Endpoint('GET /admin/usage')
  report(@Input() { query }: Input<'GET /admin/usage'>): Promise<Reply<'GET /admin/usage'>> {
    return usageReport(this.db, query);
  }

  @Endpoint('GET /admin/budgets')
  budgets(@Input() { query }: Input<'GET /admin/budgets'>): Promise<Reply<'GET /admin/budgets'>> {
    return listMonthlyBudgets(this.db, query);
  }
}
