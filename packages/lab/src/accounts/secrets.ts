import { hash, randomBytes } from 'node:crypto';

export const newSecret = (): string => randomBytes(32).toString('base64url');

/** What is stored in place of a secret. 256 random bits need no slow hash. */
export const fingerprint = (secret: string): string => hash('sha256', secret);
