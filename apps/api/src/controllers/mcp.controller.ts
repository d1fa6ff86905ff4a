import { All, Controller, Inject, Res } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import type { ServerConfig } from '#config';
import type { EndpointSpec } from '#contract';
import type { Db } from '#db';
import { bearerOf } from '#lab';
import { tokenOf, unauthenticated } from '../frame/access.ts';
import { CONFIG, DB } from '../frame/index.ts';

/** Left to itself by the guard, which would take a cookie, and would refuse a read-only token's POST. */
const endpoint: EndpointSpec = { summary: 'The Model Context Protocol', access: 'public' };

@Controller()
export class McpController {
  constructor(
    @Inject(DB) private readonly db: Db,
    @Inject(CONFIG) private readonly config: ServerConfig,
  ) {}

  @All('/api/mcp')
  @RouteConfig({ endpoint })
  async serve(@Res() reply: FastifyReply): Promise<void> {
    const token = tokenOf(reply.request);
    const bearer = token && (await bearerOf(this.db, token));
    if (!bearer) throw unauthenticated('Send a personal access token, as Authorization: Bearer TOKEN.');
    const { answer } = await import('../mcp/server.ts');
    void reply.send(await answer(reply.request, { token, read_only: bearer.read_only, url: this.config.public_url }));
  }
}
