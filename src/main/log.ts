import { join } from 'node:path';
import logger from 'electron-log/node.js';

export const log: Pick<typeof logger, 'info' | 'warn' | 'error'> = logger;

/** The log file is rotated when it reaches a megabyte. */
export function startLog(userData: string): void {
  logger.transports.file.resolvePathFn = (): string => join(userData, 'logs', 'farfall.log');
  logger.transports.console.level = false;
  process.on('uncaughtExceptionMonitor', (error) => log.error(error));
}
