import { createLogger, loadConfig } from '#config';
import { connect } from '#db';
import { Engine, Runner } from '#engine';
import { catalogue } from './kinds.ts';

const config = loadConfig();
const db = connect(config.database_url!);
const runner = new Runner(await Engine.open({ db, config, catalogue, log: createLogger(config, 'worker') }));
process.on('SIGTERM', () => void runner.stop().then(() => process.exit(0)));
await runner.start();
console.log('Ready');
