import { buildIfStale } from '../../tools/bake/build.ts';
import { ensureBrowser } from '../../tools/browser.ts';

export default async function prepare() {
  ensureBrowser();
  await buildIfStale();
}
