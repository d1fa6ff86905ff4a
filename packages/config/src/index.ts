export { ALLOCATOR_ENV } from './allocator.ts';
export { type Config, loadConfig, localUrl, type ServerConfig, type SourceConfig } from './config.ts';
export { prepareEnvironment } from './environment.ts';
export { createLogger, type Logger } from './logger.ts';
export { storedSecret } from './secret.ts';
export { StartupError } from './startup-error.ts';
