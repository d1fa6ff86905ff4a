// Everything that this product runs. Nothing registers itself.
import { type Catalogue, logRetention } from '#engine';
import { custom, demo, housekeeping, usageSummary } from '#lab';
import {
  dailyFeedSync,
  libraryImport,
  matchPublicationsDaily,
  probeArxiv,
  unusedFiles,
  wikiBootstrap,
  wikiCompile,
  wikiIngest,
} from '#literature';

export const catalogue: Catalogue = {
  kinds: [custom, demo, wikiBootstrap, wikiIngest, wikiCompile, libraryImport, dailyFeedSync],
  gates: [],
  schedules: [probeArxiv, matchPublicationsDaily, housekeeping, logRetention, unusedFiles, usageSummary],
};
