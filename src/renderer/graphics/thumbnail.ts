/** The screenshot stored in a saved game. */
import { base64 } from '@scure/base';

export const THUMBNAIL = { width: 480, height: 360, type: 'image/jpeg', quality: 0.8 } as const;

/** Returns a data URL. It does not use the DOM, so it can run in a worker. */
export async function encodeThumbnail(picture: ImageBitmap): Promise<string> {
  const canvas = new OffscreenCanvas(THUMBNAIL.width, THUMBNAIL.height);
  canvas.getContext('2d')?.drawImage(picture, 0, 0);
  const file = await canvas.convertToBlob(THUMBNAIL);
  return `data:${file.type};base64,${base64.encode(new Uint8Array(await file.arrayBuffer()))}`;
}
