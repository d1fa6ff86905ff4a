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

type NumberKnob = keyof typeof KNOB_RANGES;

export const NUMBER_KNOBS = Object.keys(KNOB_RANGES) as NumberKnob[];

/** A number that is still being typed, such as `0.`, comes as text. */
export const isInRange = (value: number | string, name: NumberKnob): boolean =>
  value !== '' && Number(value) >= KNOB_RANGES[name].min && Number(value) <= KNOB_RANGES[name].max;
