import { Controller } from '@nestjs/common';
import type { Page, Webhook, WebhookDelivery, WebhookWithSecret } from '#contract';
import { Engine } from '#engine';
import {
  addWebhook,
  changeWebhook,
  deleteWebhook,
  listDeliveries,
  listWebhooks,
  redeliver,
  rotateSecret,
  sendTest,
  showWebhook,
} from '#webhooks';
import { Endpoint, Input } from '../frame/index.ts';

@Controller()
export class WebhooksController {
  constructor(private readonly engine: Engine) {}

  @Endpoint('GET /admin/webhooks')
  list(@Input() { query }: Input<'GET /admin/webhooks'>): Promise<Page<Webhook>> {
    return listWebhooks(this.engine.db, query);
  }

  @Endpoint('POST /admin/webhooks')
  add(@Input() { body }: Input<'POST /admin/webhooks'>): Promise<WebhookWithSecret> {
    return addWebhook(this.engine, body);
  }

  @Endpoint('GET /admin/webhooks/:id')
  show(@Input() { params }: Input<'GET /admin/webhooks/:id'>): Promise<Webhook> {
    return showWebhook(this.engine.db, params.id);
  }

  @Endpoint('PATCH /admin/webhooks/:id')
  change(@Input() { params, body }: Input<'PATCH /admin/webhooks/:id'>): Promise<Webhook> {
    return changeWebhook(this.engine, params.id, body);
  }

  @Endpoint('DELETE /admin/webhooks/:id')
  delete(@Input() { params }: Input<'DELETE /admin/webhooks/:id'>): Promise<void> {
    return deleteWebhook(this.engine.db, params.id);
  }

  @Endpoint('POST /admin/webhooks/:id/secret')
  rotate(@Input() { params }: Input<'POST /admin/webhooks/:id/secret'>): Promise<WebhookWithSecret> {
    return rotateSecret(this.engine, params.id);
  }

  @Endpoint('POST /admin/webhooks/:id/test')
  test(@Input() { params }: Input<'POST /admin/webhooks/:id/test'>): Promise<WebhookDelivery> {
    return sendTest(this.engine, params.id);
  }

  @Endpoint('GET /admin/webhooks/:id/deliveries')
  deliveries(@Input() { params, query }: Input<'GET /admin/webhooks/:id/deliveries'>): Promise<Page<WebhookDelivery>> {
    return listDeliveries(this.engine.db, params.id, query);
  }

  @Endpoint('POST /admin/webhooks/:id/deliveries/:delivery_id/redeliver')
  redeliver(
    @Input() { params }: Input<'POST /admin/webhooks/:id/deliveries/:delivery_id/redeliver'>,
  ): Promise<WebhookDelivery> {
    return redeliver(this.engine, params.id, params.delivery_id);
  }
}
