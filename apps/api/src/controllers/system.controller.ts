import { Controller, Inject } from '@nestjs/common';
import type { ServerConfig } from '#config';
import { ApiError, type Reply } from '#contract';
import { type Db, sql } from '#db';
import { setupState } from '#lab';
import manifest from '../../../../package.json' with { type: 'json' };
import { CONFIG, DB, Endpoint } from '../frame/index.ts';

@Controller()
export class SystemController {
  #document?: Reply<'GET /openapi.json'>;

  constructor(
    @Inject(DB) private readonly db: Db,
    @Inject(CONFIG) private readonly config: ServerConfig,
  ) {}

  @Endpoint('GET /health')
  async health(): Promise<Reply<'GET /health'>> {
    await this.db.execute(sql`select`).catch(() => {
      throw new ApiError(503, 'DATABASE_UNAVAILABLE', 'The database does not answer.');
    });
    return { status: 'ok', version: manifest.version };
  }

  @Endpoint('GET /openapi.json')
  async openApi(): Promise<Reply<'GET /openapi.json'>> {
    return (this.#document ??= (await import('../frame/openapi.ts')).openApiDocument());
  }

  @Endpoint('GET /setup')
  setup(): Promise<Reply<'GET /setup'>> {
    return setupState(this.db, this.config);
  }
}
