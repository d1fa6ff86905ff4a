/** Injection tokens for what is not a class: `Db`, `ServerConfig` and `Logger`. */
export const DB = Symbol('Db');
export const CONFIG = Symbol('ServerConfig');
export const LOGGER = Symbol('Logger');
