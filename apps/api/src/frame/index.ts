export { Caller, Recheck } from './access.ts';
export { download } from './download.ts';
export { Endpoint } from './endpoint.ts';
export { Input } from './input.ts';
export { Sessions } from './sessions.ts';
export { CONFIG, DB, LOGGER } from './tokens.ts';
export type { Upload } from './upload.ts';
