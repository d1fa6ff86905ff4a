// Free of zod, so that a page can import it alone.

export const SKETCH_SECTIONS = ['motivation', 'method', 'experiments', 'risks'] as const;
export const PROPOSAL_SECTIONS = ['related_work', 'design', 'experiments', 'novelty', 'risks', 'outcomes'] as const;
export const SCORE_AXES = ['novelty', 'feasibility', 'operability', 'impact'] as const;
export const GAP_SIGNALS = ['holes', 'trends', 'limitations'] as const;
