import type { Type } from '@nestjs/common';
import { SystemController } from './system.controller.ts';

export const controllers: Type[] = [
  SystemController,
  // One controller a line.
];
