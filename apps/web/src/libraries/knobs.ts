import type { IngestRequest, Knobs } from '#contract';

const BUILD: Knobs = {
  months_back: 6,
  max_papers: 150,
  relevance_threshold: 0.8,
  snowball_depth: 1,
  compile_top_n: 50,
  unlimited: false,
};

/** An update finds few papers, so it starts from smaller numbers. */
export const USUAL_KNOBS: Record<IngestRequest['mode'], Knobs> = {
  bootstrap: BUILD,
  incremental: { ...BUILD, max_papers: 50, snowball_depth: 0, compile_top_n: 10 },
};

export const KNOB_RANGES = {
  months_back: { min: 1, max: 120 },
  max_papers: { min: 1, max: 5000 },
  compile_top_n: { min: 1, max: 5000 },
  relevance_threshold: { min: 0, max: 1 },
  snowball_depth: { min: 0, max: 3 },
};
