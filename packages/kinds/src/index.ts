// Everything that this product runs. Nothing registers itself.
import type { Catalogue } from '#engine';
import { custom, demo, usageSummary } from '#lab';

export const catalogue: Catalogue = {
  kinds: [custom, demo],
  gates: [],
  schedules: [usageSummary],
};
