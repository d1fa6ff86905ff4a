// Messages between processes. Any of them may be lost, so none carries what the database does not also know.
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import pg from 'pg';
import type { Config } from '#config';
import { type Db, prepared, sql } from '#db';
import { atMost } from './patience.ts';

export type Channel = 'notices' | 'cancels';

export interface Bus {
  /** Each message is under 8,000 bytes. */
  publish(channel: Channel, messages: string[]): Promise<void>;
  /** `onGap` is called when the connection is back, and messages may have been missed. */
  subscribe(channel: Channel, onMessage: (message: string) => void, onGap?: () => void): Promise<void>;
  close(): Promise<void>;
}

const RECONNECT_MS = 300;
const FIRST_TRY_MS = 5000;

/** Labs that share a Redis server keep apart by the name of their database. */
export const redisPrefix = (database_url: string): string => `astrolabe:${new URL(database_url).pathname.slice(1)}`;

function postgresBus(db: Db): Bus {
  const closing = new AbortController();
  const listeners = new Set<pg.Client>();

  async function listen(channel: Channel, onMessage: (message: string) => void, onGap?: () => void): Promise<void> {
    const client = new pg.Client({ connectionString: db.url, keepAlive: true });
    client.on('error', () => {}).on('notification', ({ payload }) => onMessage(payload!));
    listeners.add(client);
    try {
      await client.connect();
      await client.query(`listen astrolabe_${channel}`);
    } catch (error) {
      listeners.delete(client);
      void client.end().catch(() => {});
      throw error;
    }
    async function reconnect(): Promise<void> {
      listeners.delete(client);
      while (await sleep(RECONNECT_MS, true, { signal: closing.signal }).catch(() => false)) {
        if (
          await listen(channel, onMessage, onGap).then(
            () => true,
            () => false,
          )
        )
          return onGap?.();
      }
    }
    client.once('end', () => void reconnect());
  }

  return {
    async publish(channel, messages) {
      await db.execute(prepared(sql`select pg_notify(${`astrolabe_${channel}`}, unnest(${messages}::text[]))`));
    },
    subscribe: listen,
    async close() {
      closing.abort();
      await Promise.allSettled([...listeners].map((client) => client.end()));
    },
  };
}

function redisBus(url: string, prefix: string): Bus {
  const clients: Redis[] = [];
  function open(): Redis {
    const client = new Redis(url, {
      maxRetriesPerRequest: 1,
      autoResubscribe: false,
      retryStrategy: () => RECONNECT_MS,
    });
    clients.push(client.on('error', () => {}));
    return client;
  }
  const publisher = open();

  return {
    async publish(channel, messages) {
      await Promise.all(messages.map((message) => publisher.publish(`${prefix}:${channel}`, message)));
    },
    async subscribe(channel, onMessage, onGap) {
      const client = open().on('message', (_channel: string, message: string) => onMessage(message));
      const listen = (): Promise<void> =>
        client.subscribe(`${prefix}:${channel}`).then(
          () => onGap?.(),
          () => {},
        );
      // Redis may be away at the start too, so every connection subscribes anew.
      const firstTry = new Promise((resolve) =>
        client.once('close', resolve).on('ready', () => void listen().then(resolve)),
      );
      await atMost(FIRST_TRY_MS, firstTry);
    },
    close: async () => clients.forEach((client) => client.disconnect()),
  };
}

export const openBus = ({ redis_url }: Config, db: Db): Bus =>
  redis_url ? redisBus(redis_url, redisPrefix(db.url)) : postgresBus(db);
