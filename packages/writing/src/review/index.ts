export { paperReview, startReview } from './kind.ts';
export { listReviews, revisionNotes, showReview } from './records.ts';
export { paperSubmission, requestSubmission } from './submission.ts';
export { vouch, withdrawVouch } from './vouches.ts';
