import { Controller } from '@nestjs/common';
import type { PlaceTest, Reply, Sandbox, SshHost } from '#contract';
import { Engine } from '#engine';
import {
  addHost,
  changeHost,
  changeSandbox,
  confirmHostKey,
  listHosts,
  listPlaces,
  places,
  removeHost,
  showSandbox,
} from '#experiments';
import { Caller, Endpoint, Input } from '../frame/index.ts';

@Controller()
export class HostsController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /places')
  async places(@Caller() caller: Caller): Promise<Reply<'GET /places'>> {
    return { items: await listPlaces(this.engine.db, caller.id) };
  }

  @Endpoint('GET /hosts')
  async list(@Caller() caller: Caller): Promise<Reply<'GET /hosts'>> {
    return { items: await listHosts(this.engine.db, caller.id) };
  }

  @Endpoint('POST /hosts')
  add(@Caller() caller: Caller, @Input() { body }: Input<'POST /hosts'>): Promise<SshHost> {
    return addHost(this.engine.db, this.engine.config, caller.id, body);
  }

  @Endpoint('PUT /hosts/:id')
  change(@Caller() caller: Caller, @Input() { params, body }: Input<'PUT /hosts/:id'>): Promise<SshHost> {
    return changeHost(this.engine.db, this.engine.config, { ...params, user_id: caller.id }, body);
  }

  @Endpoint('DELETE /hosts/:id')
  remove(@Caller() caller: Caller, @Input() { params }: Input<'DELETE /hosts/:id'>): Promise<void> {
    return removeHost(this.engine.db, { ...params, user_id: caller.id });
  }

  @Endpoint('POST /hosts/:id/test')
  test(@Caller() caller: Caller, @Input() { params }: Input<'POST /hosts/:id/test'>): Promise<PlaceTest> {
    return this.engine.use(places).testHost({ ...params, user_id: caller.id });
  }

  @Endpoint('PUT /hosts/:id/host-key')
  confirm(@Caller() caller: Caller, @Input() { params, body }: Input<'PUT /hosts/:id/host-key'>): Promise<SshHost> {
    return confirmHostKey(this.engine.db, { ...params, user_id: caller.id }, body);
  }

  @Endpoint('GET /admin/sandbox')
  sandbox(): Promise<Sandbox> {
    return showSandbox(this.engine.db);
  }

  @Endpoint('PUT /admin/sandbox')
  changeSandbox(@Input() { body }: Input<'PUT /admin/sandbox'>): Promise<Sandbox> {
    return changeSandbox(this.engine.db, this.engine.config, body);
  }

  @Endpoint('POST /admin/sandbox/test')
  testSandbox(): Promise<PlaceTest> {
    return this.engine.use(places).testSandbox();
  }
}
