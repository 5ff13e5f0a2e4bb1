/** Takes screenshots of saved worlds in the real page, and combines them into a contact sheet. */
import { launchBrowser } from '../browser.ts';
import { CHECKOUT } from '../checkout.ts';
import { contactSheet } from '../contact-sheet.ts';
import { photograph, type Photograph, type Size } from '../photograph.ts';

export interface SavedScene {
  readonly name: string;
  readonly save: string;
  readonly tick: number;
}

const SIZE: Size = { width: 960, height: 540 };
/** Long enough for the camera to settle and for a sign to be shown. */
const SETTLING_TICKS = 40;

export async function album(scenes: readonly SavedScene[]): Promise<Buffer> {
  await CHECKOUT.build();
  const browser = await launchBrowser();
  const pictures: Photograph[] = [];
  try {
    for (const { name, save, tick } of scenes)
      pictures.push(
        ...(await photograph(browser, { target: { name, text: save } }, [tick + SETTLING_TICKS], SIZE)),
      );
  } finally {
    await browser.close();
  }
  return contactSheet(pictures, SIZE);
}
