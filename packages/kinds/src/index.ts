// Everything that this product runs. Nothing registers itself.
import { type Catalogue, logRetention } from '#engine';
import { custom, demo, housekeeping, usageSummary } from '#lab';
import { unusedFiles, wikiBootstrap, wikiCompile, wikiIngest } from '#literature';
import { custom, demo, usageSummary } from '#lab';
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
  schedules: [housekeeping, logRetention, unusedFiles, usageSummary],
  schedules: [probeArxiv, matchPublicationsDaily, logRetention, unusedFiles, usageSummary],
};
