export const WEBHOOK_EVENTS = ['attention.needed', 'voyage.finished', 'library.digest'] as const;

export const WEBHOOK_DEFAULTS = {
  events: [...WEBHOOK_EVENTS],
  format: 'standard' as 'standard' | 'slack',
  language: 'en' as 'en' | 'zh',
  project_ids: [] as string[],
  library_ids: [] as string[],
  include_private: false,
  digest_time: '08:00',
  timeout_seconds: 15,
  enabled: true,
};
