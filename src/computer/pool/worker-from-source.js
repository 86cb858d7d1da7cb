// Stands in for worker.js when running from source: a worker thread does not inherit the TypeScript loader.
import { register } from 'tsx/esm/api';

register();

export default (await import('./worker.ts')).default;
