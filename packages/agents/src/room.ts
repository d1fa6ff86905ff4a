/** What the system prompt, the tools and the least useful transcript take, beside the instructions. */
export const WORKING_TOKENS = 5500;

const LEAST_FREE_TOKENS = 2400;
const MAX_RESULT_TOKENS = 6000;
const MAX_SUMMARY_TOKENS = 4000;

/** Estimated tokens. A summary, the list of files and the latest step fit into `free` together. */
export interface Room {
  /** For the transcript, beside what every prompt has. */
  free: number;
  result: number;
  /** A step's calls are run until their results have this many. */
  results_of_step: number;
  summary: number;
  file_list: number;
  /** The latest entries, which compacting leaves as they are. */
  recent: number;
  /** The very latest is left even at this size, as the model has yet to read its results. */
  latest: number;
}

export function shareOut(free: number): Room {
  if (free < LEAST_FREE_TOKENS) {
    throw new Error("The instructions, skills and suggestions leave too little of the model's context to work in.");
  }
  return {
    free,
    result: Math.min(MAX_RESULT_TOKENS, free / 6),
    results_of_step: free / 4,
    summary: Math.min(MAX_SUMMARY_TOKENS, free / 6),
    file_list: free / 12,
    recent: free / 4,
    latest: free * 0.65,
  };
}
