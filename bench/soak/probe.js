// Loaded into the API and the worker. On SIGUSR2 it prints what a full collection leaves on the heap.
// It is not TypeScript, whose loader would add to their memory.
let count = 0;

process.on('SIGUSR2', () => {
  globalThis.gc({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  console.log(`Probe ${++count}: ${process.memoryUsage().heapUsed} bytes`);
});
