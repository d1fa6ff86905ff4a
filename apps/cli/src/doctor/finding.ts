export interface Finding {
  subject: string;
  /** With `warn`, Astrolabe works but lacks something. */
  level: 'ok' | 'warn' | 'fail';
  message: string;
  fix?: string;
}

export const ok = (subject: string, message: string): Finding => ({ subject, level: 'ok', message });
export const warn = (subject: string, message: string, fix?: string): Finding => ({
  subject,
  level: 'warn',
  message,
  fix,
});
export const fail = (subject: string, message: string, fix?: string): Finding => ({
  subject,
  level: 'fail',
  message,
  fix,
});
