import { type CanActivate, createParamDecorator, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ApiError, forbidden } from '#contract';
import type { Db } from '#db';
import { bearerOf, type Caller as Person } from '#lab';
import { requestOf } from './endpoint.ts';
import { Sessions } from './sessions.ts';
import { DB } from './tokens.ts';

export type Caller = Person;
/** Authenticates the request again: undefined once its session or token has ended. */
export type Recheck = () => Promise<Caller | undefined>;

declare module 'fastify' {
  interface FastifyRequest {
    identity: { caller: Caller; recheck: Recheck };
  }
}

export const Caller = createParamDecorator((_, context) => requestOf(context).identity.caller);
export const Recheck = createParamDecorator((_, context) => requestOf(context).identity.recheck);

export const tokenOf = (request: FastifyRequest): string | undefined =>
  /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

export const unauthenticated = (message = 'Sign in, or send a valid access token.'): ApiError =>
  new ApiError(401, 'UNAUTHENTICATED', message);

/** Guards every route, so that one is open only if its endpoint says so. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    @Inject(DB) private readonly db: Db,
    private readonly sessions: Sessions,
  ) {}

  async canActivate(context: ExecutionContext): Promise<true> {
    const request = requestOf(context);
    const { access, session_only } = request.routeOptions.config.endpoint;
    if (access === 'public') return true;
    const caller = await this.#identify(request);
    if (!caller) throw unauthenticated();
    if (access === 'admin' && caller.role !== 'admin') throw forbidden('Only an admin may do this.');
    if (session_only && tokenOf(request)) throw forbidden('A token cannot do this. Sign in to the web app.');
    request.identity = { caller, recheck: () => this.#identify(request) };
    return true;
  }

  async #identify(request: FastifyRequest): Promise<Caller | undefined> {
    const token = tokenOf(request);
    if (!token) return this.sessions.callerOf(request);
    const bearer = await bearerOf(this.db, token);
    if (bearer?.read_only && !['GET', 'HEAD'].includes(request.method)) throw forbidden('This token can only read.');
    return bearer?.caller;
  }
}
