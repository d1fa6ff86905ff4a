import type { z } from 'zod';
import { accountEndpoints } from './accounts.ts';
import { agentTaskEndpoints } from './agent-tasks.ts';
import { projectEndpoints } from './projects.ts';
import { documentEndpoints } from './documents.ts';
import { dailyEndpoints } from './daily.ts';
import { experimentEndpoints } from './experiments.ts';
import { gateEndpoints } from './gates.ts';
import { hostEndpoints } from './hosts.ts';
import { ideaTaskEndpoints } from './idea-tasks.ts';
import { ideaEndpoints } from './ideas.ts';
import { importEndpoints } from './imports.ts';
import { manuscriptEndpoints } from './manuscripts.ts';
import { presentationEndpoints } from './presentations.ts';
import { publicationEndpoints } from './publications.ts';
import { reviewEndpoints } from './reviews.ts';
import { searchEndpoints } from './search.ts';
import { modelEndpoints } from './models.ts';
import { skillEndpoints } from './skills.ts';
import { usageEndpoints } from './usage.ts';
import { libraryEndpoints } from './libraries.ts';
import { paperEndpoints } from './papers.ts';
import { webhookEndpoints } from './webhooks.ts';
import { voyageEndpoints } from './voyages.ts';

export const endpoints = {
  ...accountEndpoints,
  ...agentTaskEndpoints,
  ...projectEndpoints,
  ...importEndpoints,
  ...manuscriptEndpoints,
  ...dailyEndpoints,
  ...presentationEndpoints,
  ...publicationEndpoints,
  ...webhookEndpoints,
  ...voyageEndpoints,
  ...modelEndpoints,
  ...usageEndpoints,
  ...skillEndpoints,
  ...documentEndpoints,
  ...reviewEndpoints,
  ...searchEndpoints,
  ...gateEndpoints,
  ...experimentEndpoints,
  ...hostEndpoints,
  ...libraryEndpoints,
  ...paperEndpoints,
  ...ideaEndpoints,
  ...ideaTaskEndpoints,
};

export type Endpoints = typeof endpoints;
export type EndpointName = keyof Endpoints;

type ParamNames<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | ParamNames<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;

export type PathParams<Name extends EndpointName> = Record<ParamNames<Name>, string>;

/** The query or body as the server sees it, after validation. */
export type Parsed<Name extends EndpointName, Part extends 'query' | 'body'> =
  Endpoints[Name] extends Record<Part, infer Schema extends z.ZodType> ? z.output<Schema> : undefined;

/** The query or body as a caller writes it. */
export type Sent<Name extends EndpointName, Part extends 'query' | 'body'> =
  Endpoints[Name] extends Record<Part, infer Schema> ? (Schema extends z.ZodType ? z.input<Schema> : File) : undefined;

export type Reply<Name extends EndpointName> = Endpoints[Name] extends { reply: infer Schema }
  ? Schema extends z.ZodType
    ? z.output<Schema>
    : Response
  : void;
