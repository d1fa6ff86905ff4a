import { applyDecorators, type ExecutionContext, HttpCode, RequestMapping, RequestMethod } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { type EndpointName, endpoints, type EndpointSpec } from '#contract';

declare module 'fastify' {
  interface FastifyContextConfig {
    endpoint: EndpointSpec;
  }
}

export const statusOf = (spec: EndpointSpec): number => spec.status ?? (spec.reply ? 200 : 204);

export const requestOf = (context: ExecutionContext): FastifyRequest => context.switchToHttp().getRequest();

export function routeOf(name: string): { method: string; path: string } {
  const [method, path] = name.split(' ') as [string, string];
  return { method, path: `/api${path}` };
}

/** Serves one entry of the endpoint table, which gives its route, access, validation, status and documentation. */
export function Endpoint(name: EndpointName): MethodDecorator {
  const endpoint: EndpointSpec = endpoints[name];
  const { method, path } = routeOf(name);
  return applyDecorators(
    RequestMapping({ method: RequestMethod[method as keyof typeof RequestMethod], path }),
    HttpCode(statusOf(endpoint)),
    RouteConfig({ endpoint }),
  );
}
