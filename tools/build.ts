import { buildIfStale } from './bake/build.ts';

await buildIfStale();
