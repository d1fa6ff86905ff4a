export { ModelError, type ModelErrorReason } from './errors.ts';
export { type GatewaySettings, ModelGateway, unmetered } from './gateway.ts';
export { type Model, modelOn, toMessages } from './model.ts';
export { costOf, estimatePromptTokens, estimateTokens, promptRoom } from './tokens.ts';
export type * from './types.ts';
export { loadRoutes, type RouteChoice, type Routes } from './routes.ts';
