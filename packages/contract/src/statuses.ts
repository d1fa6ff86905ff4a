export const STATUS_GROUPS = {
  active: ['planning', 'executing', 'verifying', 'replanning'],
  waiting: ['paused_gate', 'paused_ask', 'paused_error'],
  done: ['done'],
  stopped: ['failed', 'cancelled'],
} as const;

export type StatusGroup = keyof typeof STATUS_GROUPS;
export type VoyageStatus = (typeof STATUS_GROUPS)[StatusGroup][number];

export const isIn = (group: StatusGroup, status: VoyageStatus): boolean =>
  (STATUS_GROUPS[group] as readonly VoyageStatus[]).includes(status);

export const isFinished = (status: VoyageStatus): boolean => status === 'done' || isIn('stopped', status);

/** What a person may answer to each kind of question. */
export const ASK_CHOICES = {
  fatal_step: ['retry', 'replan', 'abort'],
  no_progress: ['continue', 'finish', 'abort'],
  done_criteria: ['accept', 'continue', 'abort'],
  budget: ['add_budget', 'abort'],
  planning_failed: ['continue', 'abort'],
  question: ['continue', 'finish', 'abort'],
  unfinished: ['continue', 'finish', 'abort'],
} as const;

/** Asks that a kind's own code raises. It is also left to act on the answer. */
export const OWN_ASKS = ['question', 'unfinished'] as const;
export type OwnAsk = (typeof OWN_ASKS)[number];

export type AskKind = keyof typeof ASK_CHOICES;
export type AskChoice = (typeof ASK_CHOICES)[AskKind][number];

/** Kinds that belong to a library or to the whole lab, and so never appear in a topic's list. */
export const LIBRARY_KINDS = [
  'wiki_bootstrap',
  'wiki_ingest',
  'wiki_compile',
  'library_import',
  'daily_feed_sync',
] as const;
export const IDEA_KINDS = ['idea_forge', 'idea_review', 'idea_proposal'] as const;
export const TOPIC_KINDS = [
  ...IDEA_KINDS,
  'experiment',
  'paper_writing',
  'paper_review',
  'presentation',
  'agent',
  'custom',
  'demo',
] as const;

/** How long a deleted topic or library can be restored. */
export const TRASH_DAYS = 30;
