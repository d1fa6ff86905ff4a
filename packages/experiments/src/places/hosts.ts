import type { Config } from '#config';
import {
  conflict,
  type Credentials,
  type HostKey,
  type HostSettings,
  invalid,
  type Login,
  MAX_HOSTS,
  notFound,
  type Place,
  SANDBOX,
  type SshHost,
} from '#contract';
import { type Db, newId, type Queries, type Sql, sql, toJson, violatesUnique } from '#db';
import { decryptKey, encryptKey } from '#models';
import { IS_UNWANTED, isInUse, retryStops } from './jobs.ts';
import { SANDBOX_OFF, sandboxSettings } from './sandbox.ts';
import { makeKey, publicLineOf, unlock } from './ssh-keys.ts';

export interface HostRow extends SshHost {
  encrypted_keys: string;
  removed_at: string | null;
}

/** A jump host without a key of its own takes the host's. */
export interface HostKeys {
  host: Credentials;
  jump?: Credentials;
}

interface Owner {
  user_id: string;
}
export interface OwnHost extends Owner {
  id: string;
}

const countJobs = (condition: Sql): Sql =>
  sql`(select count(*)::int from place_jobs job where host_id = host.id::text and not ended and ${condition})`;

const HOST = sql`id, name, address, port, username, host_key, public_key, jump, work_folder, allowed_gpus, setup_line,
  machine, created_at, ${countJobs(sql`not ${IS_UNWANTED}`)} as running_jobs, ${countJobs(IS_UNWANTED)} as pending_stops`;

export const listHosts = (db: Queries, user_id: string): Promise<SshHost[]> =>
  db.rows(sql`select ${HOST} from ssh_hosts host where user_id = ${user_id} and removed_at is null order by name`);

export const loadHost = (db: Queries, id: string): Promise<HostRow | undefined> =>
  db.row(sql`select ${HOST}, encrypted_keys, removed_at from ssh_hosts host where id = ${id}`);

/** A host is its owner's alone: not even an admin sees it. */
export async function showHost(db: Queries, { id, user_id }: OwnHost): Promise<SshHost> {
  const host = await db.row<SshHost>(
    sql`select ${HOST} from ssh_hosts host where id = ${id} and user_id = ${user_id} and removed_at is null`,
  );
  if (!host) throw notFound('host', 'SSH host');
  return host;
}

/** Null if they were stored under another ASTROLABE_SECRET. */
export const keysOf = (config: Config, { encrypted_keys }: HostRow): HostKeys | null =>
  JSON.parse(decryptKey(config.secret, encrypted_keys) ?? 'null') as HostKeys | null;

const givenKey = ({ private_key, passphrase }: Credentials): Credentials | undefined =>
  private_key?.trim() ? { private_key, passphrase } : undefined;

const keptHostKey = (now: Login, before?: SshHost['jump']): string | null =>
  before?.address === now.address && before.port === now.port ? before.host_key : null;

/** Adds the host, or changes the one that `before` is. */
async function saveHost(
  db: Db,
  config: Config,
  own: OwnHost,
  settings: HostSettings,
  before?: HostRow,
): Promise<SshHost> {
  const { name, address, port, username, work_folder, allowed_gpus, setup_line } = settings;
  const kept = before && keysOf(config, before);
  const keys: HostKeys = {
    host: givenKey(settings) ?? kept?.host ?? (await makeKey()),
    jump: settings.jump ? (givenKey(settings.jump) ?? kept?.jump) : undefined,
  };
  const public_key = publicLineOf(await unlock(keys.host));
  const jump = settings.jump && {
    address: settings.jump.address,
    port: settings.jump.port,
    username: settings.jump.username,
    host_key: keptHostKey(settings.jump, before?.jump),
    public_key: publicLineOf(await unlock(keys.jump ?? keys.host, 'jump.')),
  };
  const columns = sql`name, address, port, username, host_key, public_key, encrypted_keys, jump, work_folder,
    allowed_gpus, setup_line, machine`;
  const values = sql`${name}, ${address}, ${port}, ${username}, ${keptHostKey(settings, before)}, ${public_key},
    ${encryptKey(config.secret, JSON.stringify(keys))}, ${jump && toJson(jump)}, ${work_folder},
    ${allowed_gpus && toJson([...new Set(allowed_gpus)])}, ${setup_line}, null`;
  try {
    await db.execute(
      before
        ? sql`update ssh_hosts set (${columns}) = (${values}) where id = ${own.id}`
        : sql`insert into ssh_hosts (id, user_id, ${columns}) values (${own.id}, ${own.user_id}, ${values})`,
    );
  } catch (error) {
    throw violatesUnique(error) ? invalid({ field: 'name', message: 'is the name of another of your hosts' }) : error;
  }
  await retryStops(db, own.id);
  return showHost(db, own);
}

export async function addHost(db: Db, config: Config, user_id: string, settings: HostSettings): Promise<SshHost> {
  const hosts = await listHosts(db, user_id);
  if (hosts.length >= MAX_HOSTS) throw conflict('TOO_MANY_HOSTS', `A person can have ${MAX_HOSTS} SSH hosts.`);
  return saveHost(db, config, { id: newId(), user_id }, settings);
}

export async function changeHost(db: Db, config: Config, own: OwnHost, settings: HostSettings): Promise<SshHost> {
  const { work_folder, username, pending_stops } = await showHost(db, own);
  const isMoved = work_folder !== settings.work_folder || username !== settings.username;
  if (isMoved && (pending_stops || (await isInUse(db, own.id)))) {
    throw conflict('HOST_IN_USE', 'The user and the work folder cannot change while an experiment is using the host.');
  }
  return saveHost(db, config, own, settings, await loadHost(db, own.id));
}

export async function confirmHostKey(db: Queries, own: OwnHost, { hop, fingerprint }: HostKey): Promise<SshHost> {
  const { jump } = await showHost(db, own);
  if (hop === 'jump' && !jump) throw invalid({ field: 'hop', message: 'names a jump host, but this host has none' });
  const change =
    hop === 'jump' ? sql`jump = jump || ${toJson({ host_key: fingerprint })}` : sql`host_key = ${fingerprint}`;
  await db.execute(sql`update ssh_hosts set ${change} where id = ${own.id}`);
  await retryStops(db, own.id);
  return showHost(db, own);
}

/** A removed host's keys are kept only while a job on it is still to be stopped. */
export async function eraseRemovedHosts(db: Queries): Promise<void> {
  await db.execute(sql`delete from ssh_hosts host where removed_at is not null and ${countJobs(sql`true`)} = 0`);
}

export async function removeHost(db: Queries, own: OwnHost): Promise<void> {
  await showHost(db, own);
  if (await isInUse(db, own.id)) {
    throw conflict('HOST_IN_USE', 'An experiment is using this host. Let it finish, or cancel it, first.');
  }
  await db.execute(sql`update ssh_hosts set removed_at = now() where id = ${own.id}`);
  await eraseRemovedHosts(db);
}

export async function listPlaces(db: Queries, user_id: string): Promise<Place[]> {
  const hosts = (await listHosts(db, user_id)).map(({ id, name, username, address, host_key, jump }) => ({
    id,
    name,
    address: `${username}@${address}`,
    ready: !!host_key && (!jump || !!jump.host_key),
    datasets: [],
  }));
  const { enabled, datasets } = await sandboxSettings(db);
  return enabled ? [...hosts, { id: SANDBOX, name: 'Sandbox', address: null, ready: true, datasets }] : hosts;
}

/** The place, if this person can start an experiment there. */
export async function findPlace(db: Queries, user_id: string, host_id: string): Promise<Place> {
  const place = (await listPlaces(db, user_id)).find(({ id }) => id === host_id);
  if (!place) throw host_id === SANDBOX ? conflict('SANDBOX_OFF', SANDBOX_OFF) : notFound('host', 'SSH host');
  if (!place.ready) throw conflict('HOST_KEY_UNCONFIRMED', `Test ${place.name} and confirm its host key first.`);
  return place;
}
