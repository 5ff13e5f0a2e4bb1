/** A web worker that serialises one save. */
// oxlint-disable-next-line import/no-unassigned-import -- it must run before any schema is made
import '../platform/no-eval.ts';
import { writeCopy, type RunCopy } from '../../game/runner/save/write-save.ts';
import { encodeThumbnail } from '../graphics/thumbnail.ts';

export interface SaveRequest {
  readonly copy: RunCopy;
  readonly picture: ImageBitmap;
}

addEventListener('message', ({ data: { copy, picture } }: MessageEvent<SaveRequest>) => {
  encodeThumbnail(picture)
    .then((thumbnail) => postMessage(writeCopy(copy, thumbnail)))
    .catch(reportError);
});
