import { InjectQueue, OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import type { Queue } from 'bullmq';
import { Engine, Runner, WAKE_UP_QUEUE } from '#engine';

@Processor(WAKE_UP_QUEUE)
export class WakeUpsProcessor extends WorkerHost {
  constructor(
    private readonly runner: Runner,
    private readonly engine: Engine,
    @InjectQueue(WAKE_UP_QUEUE) queue: Queue,
  ) {
    super();
    queue.on('error', (error) => this.onError(error));
  }

  process(): Promise<void> {
    return this.runner.wake();
  }

  @OnWorkerEvent('error')
  onError(err: Error): void {
    this.engine.log.debug({ err }, 'The queue failed; the sweep finds due runs meanwhile');
  }
}
