// Every route of the OpenAPI document, with requests made from its schemas. A route whose path names a new kind of
// record needs one in records.ts, and a field with a new rule needs an example in inputs.ts.
import { randomUUID } from 'node:crypto';
import { Validator } from '@seriousme/openapi-schema-validator';
import { pickBy } from 'es-toolkit';
import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { endpoints, type EndpointSpec } from '#contract';
import { sql } from '#db';
import { type Member, useLab } from '#testkit';
import { Visitor } from '../visitor.ts';
import { awkward, Inputs, mistyped, type Records } from './inputs.ts';
import { allRecords, labRecords, plainRecords } from './records.ts';
import { type Answer, type Input, type Route, routesOf, send } from './routes.ts';

const SECRET = 'Quillfeather';
const PATIENCE_MS = 300_000;
const lab = useLab({ worker: false });

type Credentials = Record<string, string>;
const bearing = ({ token }: { token: string }): Credentials => ({ authorization: `Bearer ${token}` });

let routes: Route[];
let owner: Member, outsider: Member;
let secret: Records, shared: Records, outsiders: Records;
let sessions: { owner: Credentials; admin: Credentials };

async function sessionOf(member: Member): Promise<Credentials> {
  const visitor = new Visitor(lab.url);
  await visitor.signIn(member);
  return { cookie: visitor.cookie };
}

beforeAll(async () => {
  const validator = new Validator();
  await validator.validate(await lab.admin.api('GET /openapi.json'));
  routes = routesOf(validator.resolveRefs() as never);
  [owner, outsider] = [await lab.addUser(), await lab.addUser()];
  const worker = await lab.startWorker();
  secret = await allRecords(lab, owner, SECRET);
  outsiders = await plainRecords(lab, outsider, 'Plain');
  shared = await labRecords(lab);
  await worker.stop();
  sessions = { owner: await sessionOf(owner), admin: await sessionOf(lab.admin) };
}, PATIENCE_MS);

const inputsOf = (route: Route, records = secret): Inputs =>
  new Inputs(route, { ...shared, ...records }, new URL(lab.model.url));
const ask = (route: Route, as: Credentials, input = inputsOf(route).valid()): Promise<Answer> =>
  send(lab.url, route, input, as);
const entitled = ({ is_admins, takes_token }: Route): Credentials =>
  takes_token ? bearing(is_admins ? lab.admin : owner) : sessions[is_admins ? 'admin' : 'owner'];
const told = (route: Route, input: Input, { status, text }: Answer): string =>
  `${route.name} ${JSON.stringify(input)}: ${status} ${text.slice(0, 300)}`;
const changes = ({ method }: Route): boolean => method !== 'GET';

/** The key of the record that a route's first id names. */
function subjectOf(route: Route): string | undefined {
  const name = /:(\w*id)\b/.exec(route.name)?.[1];
  return name && inputsOf(route).kindOf(name);
}

/** A hash of each table, but for the traces of signing in, and the keys that a paper's first export fixes. */
const contents = (): Promise<unknown> =>
  lab.db.rows(sql`select tablename,
      md5(query_to_xml(format('select row::text from %I row order by 1', tablename), false, false, '')::text)
    from pg_tables where schemaname = 'public' and tablename not in ('access_tokens', 'sessions', 'citations') order by 1`);

async function expectRefused(chosen: Route[], as: Credentials, status: number): Promise<void> {
  const before = await contents();
  const found: Record<string, number> = {};
  for (const route of chosen) found[route.name] = (await ask(route, as)).status;
  expect(chosen.length).toBeGreaterThan(2);
  expect(found).toEqual(Object.fromEntries(chosen.map(({ name }) => [name, status])));
  expect(await contents()).toEqual(before);
}

test('the sweep has a valid request and a real record for each route', () => {
  const faults = routes.flatMap((route) => {
    const { params, query, body }: EndpointSpec = endpoints[route.name as keyof typeof endpoints];
    const shape = pickBy({ path: params, query, body }, (schema) => schema instanceof z.ZodType);
    const { error } = z.object(shape).safeParse(inputsOf(route).valid());
    const subject = subjectOf(route);
    if (subject && !(secret[subject] ?? shared[subject])) return `${route.name} needs one of ${subject}`;
    return error ? `${route.name} ${z.prettifyError(error)}` : [];
  });
  expect(faults).toEqual([]);
});

test('a signed-out caller gets only the public routes', () =>
  expectRefused(
    routes.filter(({ is_public }) => !is_public),
    {},
    401,
  ));

test("a member gets none of the admins' routes", () =>
  expectRefused(
    routes.filter(({ is_admins, name }) => is_admins || name.includes(' /admin/')),
    bearing(owner),
    403,
  ));

test("a read-only token changes nothing, even an admin's", async () =>
  expectRefused(
    routes.filter((route) => changes(route) && !route.is_public),
    bearing(await lab.admin.readOnly()),
    403,
  ));

test.each([{ origin: 'https://elsewhere.example' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }])(
  "another site's page cannot act with a session: %o",
  (headers) => expectRefused(routes.filter(changes), { ...sessions.admin, ...headers } as Credentials, 403),
);

test('a read-only token reads what its owner can, in the documented shape, and that changes nothing', async () => {
  const [mine, admins] = [bearing(await owner.readOnly()), bearing(await lab.admin.readOnly())];
  const before = await contents();
  const faults: string[] = [];
  for (const route of routes.filter((route) => !changes(route))) {
    const as = route.is_admins ? admins : mine;
    const answer = await ask(route, as);
    const { reply }: EndpointSpec = endpoints[route.name as keyof typeof endpoints];
    const subject = subjectOf(route);
    if (answer.status === 200) {
      const error = reply instanceof z.ZodType && reply.safeParse(JSON.parse(answer.text)).error;
      if (error) faults.push(`${route.name} ${z.prettifyError(error)}`);
    } else {
      // A part of the record may be missing, but the record itself must have been found.
      const madeUp = subject && (await ask(route, as, inputsOf(route, { ...secret, [subject]: randomUUID() }).valid()));
      if (![404, 409].includes(answer.status) || !madeUp || madeUp.text === answer.text)
        faults.push(told(route, inputsOf(route).valid(), answer));
    }
  }
  expect(faults).toEqual([]);
  expect(await contents()).toEqual(before);
});

const membersRoutes = (): Route[] => routes.filter(({ is_admins, takes_token }) => !is_admins && takes_token);

test("another person's records are not found", () =>
  expectRefused(
    membersRoutes().filter((route) => (subjectOf(route) ?? '') in secret),
    bearing(outsider),
    404,
  ));

test(
  "another person's id, in any field of one's own request, is answered as a made-up one is",
  async () => {
    const faults: string[] = [];
    for (const route of membersRoutes()) {
      const inputs = inputsOf(route, outsiders);
      const isSecret = (kind = ''): boolean => kind in secret && secret[kind] !== owner.id;
      const real = inputs.varied(({ kind }) => (isSecret(kind) ? [secret[kind!]] : []));
      const madeUp = inputs.varied(({ kind }) => (isSecret(kind) ? [randomUUID()] : []));
      // Lists and searches must leave the records out, too.
      if (!changes(route)) real.push(inputs.valid(), ...inputs.varied(({ name }) => (name === 'q' ? [SECRET] : [])));
      for (const [at, input] of real.entries()) {
        const answer = await ask(route, bearing(outsider), input);
        const { status, code } = madeUp[at] ? await ask(route, bearing(outsider), madeUp[at]) : answer;
        const differs = answer.status !== status || answer.code !== code;
        if (differs || status >= 500 || answer.text.includes(SECRET)) faults.push(told(route, input, answer));
      }
    }
    expect(faults).toEqual([]);
  },
  PATIENCE_MS,
);

test(
  'no input, however malformed, makes the server fail',
  async () => {
    const faults: string[] = [];
    for (const route of routes) {
      const inputs = inputsOf(route);
      for (const input of [...inputs.varied(awkward), ...mistyped(route, inputs.valid())]) {
        const answer = await ask(route, entitled(route), input);
        if (answer.status >= 500 || (answer.status === 401 && !route.is_public))
          faults.push(told(route, input, answer));
        // A task that is left running would turn the next request away before its input is read.
        if (answer.status === 201 && answer.text.includes('"last_event_id"'))
          await lab.admin.api('POST /voyages/:id/cancel', { params: { id: JSON.parse(answer.text).id } });
      }
    }
    expect(faults).toEqual([]);
  },
  PATIENCE_MS,
);
