// Preloaded into a process, this makes every worker thread die as it starts.
if (!require('node:worker_threads').isMainThread) throw new Error('no threads here');
