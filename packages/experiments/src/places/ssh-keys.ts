import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { ParsedKey } from 'ssh2';
import { type Credentials, invalid } from '#contract';

export const loadSsh = async (): Promise<typeof import('ssh2')> => (await import('ssh2')).default;

/** Unlocking a key holds up the process for about 20 ms a round; ssh-keygen's default is 16 or 24. */
const MAX_ROUNDS = 128;

const unlocked = new LRUCache<string, ParsedKey>({ max: 200, ttl: 3600_000, updateAgeOnGet: true, ttlAutopurge: true });

/** As `ssh-keygen -l` prints it. */
export const fingerprintOf = (key: Buffer): string => `SHA256:${hash('sha256', key, 'base64').replace(/=+$/, '')}`;

export const typeOf = (key: Buffer): string => key.toString('latin1', 4, 4 + Math.min(key.readUInt32BE(0), 60));

export async function makeKey(): Promise<Credentials> {
  return { private_key: (await loadSsh()).utils.generateKeyPairSync('ed25519').private };
}

/** Undoes what copying does to a key: indents, other line ends, blank lines, and line breaks turned into spaces. */
function tidy(text: string): string {
  const lines = text.split(/[\r\n]+/).map((line) => line.trim());
  const whole = lines.filter(Boolean).join('\n');
  const pem = /(-----BEGIN [A-Z ]+-----)([^]*)(-----END [A-Z ]+-----)/.exec(whole);
  if (!pem) return whole;
  if (pem[2]!.includes(':')) return pem[0].replace(/^DEK-Info.*$/m, '$&\n');
  return [pem[1], ...pem[2]!.split(/\s+/).filter(Boolean), pem[3]].join('\n');
}

function roundsOf(key: string): number {
  const bytes = Buffer.from(key.split('\n').slice(1, -1).join(''), 'base64');
  const at = bytes.indexOf('\0\0\0\x06bcrypt') + 14;
  if (at < 14 || at + 4 > bytes.length) return 0;
  const saltEnd = at + 4 + bytes.readUInt32BE(at);
  return saltEnd + 4 > bytes.length ? 0 : bytes.readUInt32BE(saltEnd);
}

/** `prefix` leads to the key's field in a request. */
export async function unlock({ private_key = '', passphrase }: Credentials, prefix = ''): Promise<ParsedKey> {
  const id = hash('sha256', JSON.stringify([private_key, passphrase]));
  const known = unlocked.get(id);
  if (known) return known;

  const refusal = (field: keyof Credentials, message: string): Error => invalid({ field: prefix + field, message });
  const text = tidy(private_key);
  if (roundsOf(text) > MAX_ROUNDS) {
    throw refusal(
      'private_key',
      `is locked with more than ${MAX_ROUNDS} rounds; lock it anew with ssh-keygen -p -a 16`,
    );
  }
  const parsed = (await loadSsh()).utils.parseKey(text, passphrase || undefined);
  if (parsed instanceof Error && /passphrase/i.test(parsed.message)) {
    throw refusal('passphrase', passphrase ? 'is not the passphrase of this key' : 'is needed for this key');
  }
  const [key] = [parsed].flat();
  if (!key || key instanceof Error) throw refusal('private_key', 'must be a private key as ssh-keygen writes it');
  if (!key.isPrivateKey()) throw refusal('private_key', 'is the public half; give the file without .pub');
  unlocked.set(id, key);
  return key;
}

export const publicLineOf = (key: ParsedKey): string =>
  `${key.type} ${key.getPublicSSH().toString('base64')} astrolabe`;
