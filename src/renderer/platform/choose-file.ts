import { checkSize, decodeSource, type Source } from '../../game/files/source.ts';

export async function sourceOf(file: File): Promise<Source> {
  checkSize(file.name, file.size);
  return decodeSource(file.name, new Uint8Array(await file.arrayBuffer()));
}

/** Shows the system file dialog, which needs a key press or a click to open. Null if cancelled. */
export async function chooseFile(): Promise<Source | null> {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  const file = input.files?.item(0);
  return file ? sourceOf(file) : null;
}
