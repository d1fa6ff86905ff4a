import { z } from 'zod';
import { Id, Instant } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

export const SANDBOX = 'sandbox';
export const PlaceId = z.union([Id, z.literal(SANDBOX)]).describe('One of my SSH hosts, or `sandbox`');

export const PlaceProblem = z.enum([
  'unreachable',
  'host_key_unconfirmed',
  'host_key_changed',
  'login_refused',
  'key_unreadable',
  'slurm_login_node',
  'no_python',
  'setup_failed',
  'unavailable',
  'failed',
]);
export type PlaceProblem = z.infer<typeof PlaceProblem>;

export const Gpu = z.object({
  index: z.int(),
  name: z.string(),
  memory_mb: z.number(),
  used_mb: z.number(),
  free: z.boolean().describe('Nothing seems to be using it'),
});
export type Gpu = z.infer<typeof Gpu>;

export const Machine = z
  .object({
    system: z.string(),
    cpus: z.int(),
    memory_mb: z.number(),
    disk_free_mb: z.number(),
    python: z.string().describe('The version that jobs get'),
    packages: z.array(z.string()).describe('Installed, as `name==version`'),
    can_install: z.boolean().describe('Whether there is pip, and a network for it'),
    gpus: z.array(Gpu),
    missing_paths: z.array(z.string()),
    listings: z.array(z.string()).describe("The datasets' file names, and first lines of tables"),
  })
  .meta({ id: 'Machine' });
export type Machine = z.infer<typeof Machine>;

export const Place = z
  .object({
    id: PlaceId,
    name: z.string(),
    address: z.string().nullable().describe('`user@address`; null for the sandbox'),
    ready: z.boolean().describe('False until its host key is confirmed'),
    datasets: z.array(z.string()).describe('Those that the sandbox can read'),
  })
  .meta({ id: 'Place' });
export type Place = z.infer<typeof Place>;

const OneLine = z
  .string()
  .trim()
  .regex(/^\P{Cc}*$/u, 'must be one line');

const Login = z.strictObject({
  address: z
    .string()
    .trim()
    .max(253)
    .regex(/^(\w[\w.-]*|[\da-f]*:[\da-f]*:[\da-f:.]*)$/i, 'must be a name or an IP address, without user or port'),
  port: z.int().min(1).max(65_535).default(22),
  username: OneLine.min(1).max(100),
});
export type Login = z.infer<typeof Login>;

const Credentials = z.object({
  private_key: z.string().max(20_000).optional(),
  passphrase: z.string().max(1000).optional(),
});
export type Credentials = z.infer<typeof Credentials>;

export const HostSettings = z.strictObject({
  name: OneLine.min(1).max(100),
  ...Login.shape,
  ...Credentials.shape,
  jump: z
    .strictObject({ ...Login.shape, ...Credentials.shape })
    .nullable()
    .default(null)
    .describe("Without a key of its own, it takes the host's"),
  work_folder: OneLine.min(1).max(500).default('~/astrolabe'),
  allowed_gpus: z.array(z.int().min(0).max(255)).max(256).nullable().default(null).describe('Null allows all'),
  setup_line: OneLine.max(2000).default('').describe('Run by bash before each job, to activate an environment'),
});
export type HostSettings = z.infer<typeof HostSettings>;

const Fingerprint = z.string().regex(/^SHA256:[A-Za-z\d+/]{43}$/, 'must be a fingerprint such as ssh-keygen -l prints');

const Hop = z.object({
  ...Login.shape,
  host_key: Fingerprint.nullable().describe('As its owner confirmed it'),
  public_key: z.string().describe('The line for its `authorized_keys`'),
});

export const SshHost = z
  .object({
    id: Id,
    name: z.string(),
    ...Hop.shape,
    jump: Hop.nullable(),
    work_folder: z.string(),
    allowed_gpus: z.array(z.int()).nullable(),
    setup_line: z.string(),
    machine: Machine.nullable().describe('What the last test found, if it passed'),
    running_jobs: z.int(),
    pending_stops: z.int().describe('Jobs that will be stopped as soon as the host can be reached'),
    created_at: Instant,
  })
  .meta({ id: 'SshHost' });
export type SshHost = z.infer<typeof SshHost>;

export const HostKey = z.strictObject({ hop: z.enum(['host', 'jump']), fingerprint: Fingerprint });
export type HostKey = z.infer<typeof HostKey>;

export const PlaceTest = z
  .object({
    machine: Machine.nullable(),
    problem: PlaceProblem.nullable(),
    message: z.string().nullable(),
    offered_key: z
      .object({ ...HostKey.shape, type: z.string() })
      .nullable()
      .describe('A host key that waits to be confirmed'),
    refused_by: HostKey.shape.hop.nullable().describe('Which machine did not accept its key'),
  })
  .meta({ id: 'PlaceTest' });
export type PlaceTest = z.infer<typeof PlaceTest>;

const ServerPath = OneLine.min(1).max(1000);

export const SandboxSettings = z.strictObject({
  enabled: z.boolean().default(false),
  network: z.boolean().default(false),
  memory_mb: z.int().min(64).max(16_000_000).default(4096).describe('For one job'),
  max_jobs: z.int().min(1).max(1000).default(2).describe('At once. Others wait for their turn'),
  max_hours: z.number().positive().max(8760).default(24).describe('For one job'),
  datasets: z.array(ServerPath).max(100).default([]),
  python_environment: ServerPath.nullable().default(null).describe("A venv or conda folder, in place of the system's"),
});
export type SandboxSettings = z.infer<typeof SandboxSettings>;

export const Sandbox = z
  .object({ ...SandboxSettings.shape, fault: z.string().nullable().describe('Why it cannot work on this server') })
  .meta({ id: 'Sandbox' });
export type Sandbox = z.infer<typeof Sandbox>;

export const MAX_HOSTS = 50;

export const hostEndpoints = {
  'GET /places': { summary: 'Where my experiments can run', reply: z.object({ items: z.array(Place) }) },
  'GET /hosts': { summary: 'List my SSH hosts', reply: z.object({ items: z.array(SshHost) }) },
  'POST /hosts': {
    summary: 'Add an SSH host. Without a private key, a new one is made for it',
    status: 201,
    body: HostSettings,
    reply: SshHost,
  },
  'PUT /hosts/:id': {
    summary: 'Change a host. Keys that are left out stay; a new address must be confirmed anew',
    body: HostSettings,
    reply: SshHost,
  },
  'DELETE /hosts/:id': { summary: 'Remove a host that no experiment is using, and erase its keys' },
  'POST /hosts/:id/test': { summary: 'Connect, and show its host key or its GPUs and Python', reply: PlaceTest },
  'PUT /hosts/:id/host-key': {
    summary: 'Trust a host key, in place of any earlier one',
    body: HostKey,
    reply: SshHost,
  },
  'GET /admin/sandbox': { summary: "Show the sandbox's settings", access: 'admin', reply: Sandbox },
  'PUT /admin/sandbox': { summary: 'Set up the sandbox', access: 'admin', body: SandboxSettings, reply: Sandbox },
  'POST /admin/sandbox/test': { summary: 'Show what code finds in the sandbox', access: 'admin', reply: PlaceTest },
} satisfies EndpointTable;
