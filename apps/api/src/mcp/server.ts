import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { fromNodeHeaders } from 'better-auth/node';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { type Client, createClient } from '#contract';
import manifest from '../../../../package.json' with { type: 'json' };
import { INSTRUCTIONS } from './instructions.ts';
import { readingTools } from './reading.ts';
import { startingTools } from './starting.ts';
import { taskTools } from './tasks.ts';

interface Access {
  token: string;
  read_only: boolean;
  /** Where people open the web app. */
  url: string;
}

const TOOLS = [...readingTools, ...startingTools, ...taskTools];

/** Tools call the HTTP API with the caller's token, within this process, and so can do nothing that the token cannot. */
const clientOf = (server: FastifyInstance, token: string): Client =>
  createClient({
    token,
    async transport(url, { method, headers, body }) {
      const call = { url, method: method as 'GET', headers: Object.fromEntries(headers), body: body as string };
      const { statusCode: status, body: text, headers: given } = await server.inject(call);
      return new Response(status === 204 ? null : text, { status, headers: fromNodeHeaders(given as never) });
    },
  });

function createServer(api: Client, { read_only, url }: Access): McpServer {
  const server = new McpServer(
    { name: 'astrolabe', title: 'Astrolabe', version: manifest.version },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const { name, effect, description, input, run } of TOOLS) {
    if (read_only && effect !== 'reads') continue;
    const annotations = { readOnlyHint: effect === 'reads', destructiveHint: effect === 'ends' };
    server.registerTool(name, { description, inputSchema: input, annotations }, async (given, { mcpReq }) => {
      const result = await run(given, { api, url, signal: mcpReq.signal });
      if (typeof result === 'string') return { content: [{ type: 'text', text: result }] };
      return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: { ...result } };
    });
  }
  return server;
}

/** Nothing is kept between requests, so any API process can answer any of them. */
export function answer({ server, method, headers, body, signal }: FastifyRequest, access: Access): Promise<Response> {
  const api = clientOf(server, access.token);
  const handler = createMcpHandler(() => createServer(api, access), { maxSubscriptions: 0 });
  const request = new Request(`${access.url}/api/mcp`, { method, headers: fromNodeHeaders(headers), signal });
  return handler.fetch(request, { parsedBody: body });
}
