export { makePdf, type PaperToPrint } from './pdf-maker.ts';
export * from './database.ts';
export * from './model-server.ts';
export * from './sources/index.ts';
export * from './lab/index.ts';
export * from './librarian.ts';
export { EventStream, type StreamEvent } from './event-stream.ts';
export * from './supervisor.ts';
export * from './agent.ts';
