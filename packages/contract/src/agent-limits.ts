export const AGENT_TIERS = ['default', 'fast', 'strong'] as const;

export const AGENT_LIMITS = {
  prompt_chars: 100_000,
  /** In one turn. */
  steps: 100,
  /** The turns that an unattended task starts by itself, after its first. */
  continuations: 5,
  files: 100,
  path_chars: 200,
  file_bytes: 1_000_000,
  total_bytes: 10_000_000,
} as const;
