import { readFileSync } from 'node:fs';
import type { Reporter, TestModule } from 'vitest/node';

/** Fails a run in which a test was skipped. The recorded samples cannot be installed, so tests of them are excused. */
export class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    const excused = (file: string): boolean =>
      !process.env.ASTROLABE_SAMPLES_DIR && /sample/i.test(readFileSync(file, 'utf8'));
    for (const module of modules.filter(({ moduleId }) => !excused(moduleId))) {
      for (const test of module.children.allTests('skipped')) {
        console.error(`Skipped, which CI does not allow: ${module.relativeModuleId} > ${test.fullName}`);
        process.exitCode = 1;
      }
    }
  }
}
