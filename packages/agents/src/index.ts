export { agent } from './kind.ts';
export { listTranscript, pollAgentTask, readAgentFile, showAgentTask } from './read.ts';
export { startAttended, startUnattended } from './start.ts';
