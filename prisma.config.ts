import { definePrismaConfig } from '@prisma/cli-engine';
import { defineConfig } from '@prisma/orm-postgres/config';

export default definePrismaConfig({
  orm: defineConfig({
    contract: './prisma/*.prisma',
    output: './prisma/generated',
    migrations: { dir: './prisma/migrations' },
  }),
});
