// Everything that this product runs. Nothing registers itself.
import type { Catalogue } from '#engine';

export const catalogue: Catalogue = { kinds: [], gates: [], schedules: [] };
