// Prisma's command line, from its toolchain package and with telemetry off.
import { runOrmBin } from '@prisma/orm-toolchain/cli';

process.env.PRISMA_DISABLE_TELEMETRY = '1';
await runOrmBin();
