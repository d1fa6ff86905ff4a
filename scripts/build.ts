import { buildServer, buildWeb } from './bundle.ts';

await Promise.all([buildServer(), buildWeb()]);
