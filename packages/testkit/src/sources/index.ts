export { arxivFeedReply, generatePdf } from './arxiv.ts';
export { announcementDay, arxivRss, arxivRssReply } from './arxiv-rss.ts';
export { generatedCorpus } from './generated-corpus.ts';
export { jsonReply, type SourceHandler, type StandInPaper, type StandInReply, type StandInRequest } from './paper.ts';
export { recordedCorpus } from './recorded-corpus.ts';
export { NO_SOURCES, type SourceRule, type SourceStandIn, type StandInSource, startSourceStandIn } from './server.ts';
