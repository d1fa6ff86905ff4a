import { Gauge } from '@prometheus-io/client';

type Readings = number | [labels: Record<string, string>, value: number][];

/** Read at each scrape. One that cannot be read, as while the database is away, is left out and spoils no other. */
export function gauge(
  name: string,
  help: string,
  read: () => Readings | Promise<Readings>,
  labelNames: string[] = [],
): void {
  const metric: Gauge<string> = new Gauge({
    name: `astrolabe_${name}`,
    help,
    labelNames,
    async collect() {
      const readings = await Promise.try(read).catch(() => []);
      metric.reset();
      metric.remove({});
      if (typeof readings === 'number') metric.set(readings);
      else for (const [labels, value] of readings) metric.set(labels, value);
    },
  });
}
