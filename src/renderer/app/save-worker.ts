/** Writes the text of one save, on a thread of its own. */
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is made
import '../platform/no-eval.ts';
import { writeSnapshot, type Snapshot } from '../../game/runner/save-file.ts';
import { encodeThumbnail } from '../graphics/thumbnail.ts';

export interface SaveOrder {
  readonly snapshot: Snapshot;
  readonly picture: ImageBitmap;
}

addEventListener('message', ({ data: { snapshot, picture } }: MessageEvent<SaveOrder>) => {
  encodeThumbnail(picture)
    .then((thumbnail) => postMessage(writeSnapshot(snapshot, thumbnail)))
    .catch(reportError);
});
