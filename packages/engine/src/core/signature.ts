import { hash } from 'node:crypto';
import { JUDGED } from './checks.ts';

/** The same for two errors that differ only in numbers, ids and paths. A judge words each refusal anew, so all are one. */
export function errorSignature(diagnosis: string): string {
  const masked = diagnosis.startsWith(JUDGED)
    ? JUDGED
    : diagnosis
        .replace(/(?<!\S)\S*[/\\]\S*/g, '/')
        .replace(/\b[0-9a-f-]{8,}\b|\d+(\.\d+)?/gi, '#')
        .replace(/\s+/g, ' ');
  return hash('sha256', masked, 'base64url').slice(0, 10);
}
