import { createProgram, execute } from '../src/cli/program.ts';
import { CHECKOUT, returnToCallersFolder } from './checkout.ts';

returnToCallersFolder();
await execute(createProgram(CHECKOUT));
