import { setTimeout as sleep } from 'node:timers/promises';
import { type Db, isRefusal, newId, sql } from '#db';
import { costOf, type Meter, type Reservation, type Route, type Usage } from '#models';
import { BudgetSpent, Interrupted } from '../errors.ts';
import {
  type Call,
  charge,
  type Grant,
  keepReply,
  openCounters,
  type Payer,
  type ReplyKey,
  reserve,
} from './ledger.ts';

const RETRY_MS = 200;
const FIRST_WAIT_MS = 20;
const LONGEST_WAIT_MS = 500;
const NOTHING: Usage = { prompt_tokens: 0, completion_tokens: 0, estimated: false };

export interface MeterOptions {
  db: Db;
  payer: Payer;
  stage: string;
  route: Route;
  /** No call begins once it has fired. */
  signal: AbortSignal;
  /** Where the reply is kept for replay. */
  key?: ReplyKey;
  onGranted?(): Promise<void>;
  onCharged?(usage: Usage): void;
}

/** What was paid for is worth waiting out an outage of the database. */
async function persist(db: Db, write: () => Promise<unknown>): Promise<void> {
  for (;;) {
    try {
      await write();
      return;
    } catch (error) {
      if (isRefusal(error) || db.pool.ending) throw error;
      await sleep(RETRY_MS);
    }
  }
}

async function awaitGrant({ db, payer, signal }: MeterOptions, call: Call): Promise<Grant & { outcome: 'granted' }> {
  for (let wait = FIRST_WAIT_MS; ;) {
    signal.throwIfAborted();
    const grant = await reserve(db, payer, call);
    switch (grant.outcome) {
      case 'granted':
        return grant;
      case 'spent':
        throw new BudgetSpent(grant.budget);
      case 'stale':
        throw new Interrupted('taken');
      case 'no_counter':
        await openCounters(db, payer);
        break;
      case 'wait':
        await sleep(wait);
        wait = Math.min(wait * 2, LONGEST_WAIT_MS);
    }
  }
}

export function meterFor<Reply extends { usage: Usage; finish_reason?: string }>(options: MeterOptions): Meter<Reply> {
  const { db, payer, stage, route, key } = options;
  return {
    async reserve(prompt_tokens, max_output_tokens): Promise<Reservation<Reply>> {
      const id = newId();
      async function settle(usage: Usage, reply?: Reply): Promise<void> {
        const beside = reply && key && payer.run && keepReply(payer.run, key, reply);
        await persist(db, () => charge(db, id, { ...usage, state: 'settled', cost: costOf(route, usage) }, beside));
        options.onCharged?.(usage);
      }
      async function abandon(spent: Usage | null): Promise<void> {
        await settle(spent ?? NOTHING);
        if (!spent) await persist(db, () => db.execute(sql`delete from llm_usage where id = ${id}`));
      }

      try {
        const { output, budget } = await awaitGrant(options, { id, stage, route, prompt_tokens, max_output_tokens });
        await options.onGranted?.();
        return {
          max_output_tokens: output,
          abandon,
          async settle(reply) {
            const isClipped = reply.finish_reason === 'length' && output < max_output_tokens;
            await settle(reply.usage, isClipped ? undefined : reply);
            if (isClipped) throw new BudgetSpent(budget);
          },
        };
      } catch (error) {
        // The reservation may have been made although its answer was lost.
        if (!(error instanceof BudgetSpent)) await abandon(null);
        throw error;
      }
    },
  };
}
