#!/usr/bin/env node
/** The installed command, bundled as out/cli/farfall.js. A checkout starts from tools/farfall.ts instead. */
import { fileURLToPath } from 'node:url';
import { createProgram, execute } from './program.ts';

const root = fileURLToPath(new URL('../..', import.meta.url));
await execute(createProgram({ root, build: () => Promise.resolve() }));
