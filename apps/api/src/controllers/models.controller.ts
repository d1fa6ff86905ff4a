import { Controller, Inject } from '@nestjs/common';
import type { ServerConfig } from '#config';
import type { Reply } from '#contract';
import type { Db } from '#db';
import { catalogue } from '#kinds';
import { stagesOf } from '#lab';
import {
  addProvider,
  changeProvider,
  deleteProvider,
  eraseOwnKey,
  listProviders,
  modelChoices,
  removeRoute,
  setOwnKey,
  setRoute,
  showRoutes,
  testConnection,
  testOwnKey,
} from '#models';
import { Caller, CONFIG, DB, Endpoint, Input } from '../frame/index.ts';

const stages = stagesOf(catalogue.kinds);

@Controller()
export class ModelsController {
  constructor(
    @Inject(DB) private readonly db: Db,
    @Inject(CONFIG) private readonly config: ServerConfig,
  ) {}

  @Endpoint('GET /models')
  choices(@Caller() caller: Caller): Promise<Reply<'GET /models'>> {
    return modelChoices(this.db, this.config, caller.id);
  }

  @Endpoint('PUT /me/keys/:provider_id')
  setKey(@Caller() caller: Caller, @Input() { params, body }: Input<'PUT /me/keys/:provider_id'>): Promise<void> {
    return setOwnKey(this.db, this.config, { ...params, user_id: caller.id }, body.api_key);
  }

  @Endpoint('DELETE /me/keys/:provider_id')
  eraseKey(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /me/keys/:provider_id'>): Promise<void> {
    return eraseOwnKey(this.db, { ...params, user_id: caller.id });
  }

  @Endpoint('POST /me/keys/:provider_id/test')
  testKey(
    @Caller() caller: Caller,
    @Input() { params }: Input<'POST /me/keys/:provider_id/test'>,
  ): Promise<Reply<'POST /me/keys/:provider_id/test'>> {
    return testOwnKey(this.db, this.config, { ...params, user_id: caller.id });
  }

  @Endpoint('GET /admin/providers')
  providers(): Promise<Reply<'GET /admin/providers'>> {
    return listProviders(this.db, this.config);
  }

  @Endpoint('POST /admin/providers')
  add(@Input() { body }: Input<'POST /admin/providers'>): Promise<Reply<'POST /admin/providers'>> {
    return addProvider(this.db, this.config, body);
  }

  @Endpoint('PATCH /admin/providers/:id')
  change(@Input() { params, body }: Input<'PATCH /admin/providers/:id'>): Promise<Reply<'PATCH /admin/providers/:id'>> {
    return changeProvider(this.db, this.config, params.id, body);
  }

  @Endpoint('DELETE /admin/providers/:id')
  delete(@Input() { params }: Input<'DELETE /admin/providers/:id'>): Promise<void> {
    return deleteProvider(this.db, params.id);
  }

  @Endpoint('GET /admin/routes')
  routes(): Promise<Reply<'GET /admin/routes'>> {
    return showRoutes(this.db, this.config, stages);
  }

  @Endpoint('PUT /admin/providers/:id/routes/:stage')
  setRoute(
    @Input() { params, body }: Input<'PUT /admin/providers/:id/routes/:stage'>,
  ): Promise<Reply<'PUT /admin/providers/:id/routes/:stage'>> {
    return setRoute(this.db, params, body, stages);
  }

  @Endpoint('DELETE /admin/providers/:id/routes/:stage')
  removeRoute(@Input() { params }: Input<'DELETE /admin/providers/:id/routes/:stage'>): Promise<void> {
    return removeRoute(this.db, params);
  }

  @Endpoint('POST /admin/routes/test')
  test(@Input() { body }: Input<'POST /admin/routes/test'>): Promise<Reply<'POST /admin/routes/test'>> {
    return testConnection(this.db, this.config, body);
  }
}
