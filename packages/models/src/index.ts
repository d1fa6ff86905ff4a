export * from './connection-test.ts';
export { ModelError, type ModelErrorReason } from './errors.ts';
export { type GatewaySettings, ModelGateway, unmetered } from './gateway.ts';
export { decryptKey, encryptKey } from './keys.ts';
export { type Model, modelOn, toMessages } from './model.ts';
export * from './monthly-budgets.ts';
export * from './own-keys.ts';
export { addProvider, changeProvider, deleteProvider, listProviders } from './providers.ts';
export * from './route-table.ts';
export { loadRoutes, type RouteChoice, type Routes } from './routes.ts';
export {
  clipToTokens,
  costOf,
  estimatePromptTokens,
  estimateTokens,
  pagesOf,
  promptRoom,
  TOKENS_PER_IMAGE,
} from './tokens.ts';
export type * from './types.ts';
export * from './usage-report.ts';
export * from './tool-loop.ts';
export { retryAfterMs } from './failures.ts';
