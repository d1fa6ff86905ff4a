// Everything that this product runs. Nothing registers itself.
import { agent } from '#agents';
import { type Catalogue, logRetention } from '#engine';
import { experiment, oldSandboxFolders, stopUnwantedJobs } from '#experiments';
import { ideaForge, ideaPromotion, ideaProposal, ideaReview } from '#ideas';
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
import { paperReview, paperSubmission, paperWriting, presentation } from '#writing';
import { deliveryRetention } from '#webhooks';

export const catalogue: Catalogue = {
  kinds: [
    agent,
    custom,
    demo,
    experiment,
    wikiBootstrap,
    wikiIngest,
    wikiCompile,
    libraryImport,
    dailyFeedSync,
    presentation,
    ideaForge,
    ideaReview,
    ideaProposal,
    paperReview,
    paperWriting,
  ],
  gates: [ideaPromotion, paperSubmission],
  schedules: [
    probeArxiv,
    matchPublicationsDaily,
    housekeeping,
    logRetention,
    deliveryRetention,
    unusedFiles,
    usageSummary,
    stopUnwantedJobs,
    oldSandboxFolders,
  ],
};
