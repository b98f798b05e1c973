// Loaded into a hub with --import. Each message from the parent is answered with the live heap, in bytes.
process.on('message', () => {
  globalThis.gc();
  process.send(process.memoryUsage().heapUsed);
});
