import type { ServerConfig } from '#config';
import { connect } from '#db';

export async function startWorker(config: ServerConfig): Promise<{ stop: () => Promise<void> }> {
  const db = connect(config.database_url);
  return { stop: () => db.close() };
}
