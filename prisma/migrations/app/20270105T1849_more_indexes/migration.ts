#!/usr/bin/env -S node
import type { Contract as End } from '../../snapshots/242d5e7bbb2bc5f1d092102eeae5629951fc2bc4c9a7ad05967523b21579c15e/contract';
import endContract from '../../snapshots/242d5e7bbb2bc5f1d092102eeae5629951fc2bc4c9a7ad05967523b21579c15e/contract.json' with { type: 'json' };
import type { Contract as Start } from '../../snapshots/f9e442ce8272e72799073011a109cbae078d9cf01e595b9c4b4cde8567df0e81/contract';
import startContract from '../../snapshots/f9e442ce8272e72799073011a109cbae078d9cf01e595b9c4b4cde8567df0e81/contract.json' with { type: 'json' };
import { Migration, MigrationCLI, sql } from '@prisma/orm-postgres/migration';

export default class M extends Migration<Start, End> {
  override readonly startContractJson = startContract;
  override readonly endContractJson = endContract;

  override get operations() {
    return [
      this.createIndex({
        schema: 'public',
        table: 'concepts',
        index: 'concepts_by_name_0595b3e0',
        expression: sql`name gin_trgm_ops`,
        extras: { type: 'gin' },
      }),
      this.createIndex({
        schema: 'public',
        table: 'gates',
        index: 'gates_of_subject_d88dc0cd',
        columns: ['subject_id', 'id'],
        extras: { where: sql`subject_id IS NOT NULL` },
      }),
      this.createIndex({
        schema: 'public',
        table: 'webhook_deliveries',
        index: 'webhook_deliveries_webhook_id_status_id_idx_19bac0cd',
        columns: ['webhook_id', 'status', 'id'],
      }),
    ];
  }
}

MigrationCLI.run(import.meta.url, M);
