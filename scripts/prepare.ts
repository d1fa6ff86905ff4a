// npm runs this to pack the project or to install it from git. `pnpm install` runs it too, but needs no build.
import { buildServer, buildWeb } from './bundle.ts';

const { npm_config_user_agent: agent = '', npm_command: command = '' } = process.env;
if (!agent.startsWith('pnpm') || ['pack', 'publish'].includes(command)) await Promise.all([buildServer(), buildWeb()]);
