/** Walks every screen that the menus lead to, from the title. */
import { BUTTON, type Driver } from './page.ts';

/** These leave the menus for a run whose own screens are the same as another's. */
const NOT_FOLLOWED =
  /^(Launch|Fly|Today’s planet|Watch|Proving ground|The old workings|starter\..*|Choose a file)$/;
/** A partner leaves first, since one in the save would change the pause menu that a path leads through. */
const EXITS = ['Second player leaves', 'Go on alone', 'Save and quit', 'Quit to title', 'Back to title'];
const MAX_STEPS_HOME = 30;

/** Waits out whatever the last press has begun. A run that it has started is paused. */
export async function settle(game: Driver, pauses = true) {
  await game.page.evaluate(async () => {
    await navigator.locks.request('farfall', () => {});
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    window.farfall.advance(0);
  });
  if (pauses && (await game.screen()) === 'playing') await game.press(BUTTON.menu);
}

export async function goHome(game: Driver) {
  for (let steps = 0; steps < MAX_STEPS_HOME; steps++) {
    await settle(game);
    const screen = await game.screen();
    if (screen === 'title') return;
    // It interrupts play, and so ignores a press that follows another at once.
    if (screen === 'partner') await game.frames(40);
    const labels = await game.labels();
    const exit = EXITS.find((label) => labels.includes(label));
    if (exit) await game.choose(exit).then(() => game.frames(2));
    else if (screen === 'seats') await game.choose(labels[0]);
    else if (screen === 'pad-setup') await game.key('Escape', 0);
    else await game.press(screen === 'listening' ? BUTTON.menu : BUTTON.b);
  }
  throw new Error(`There is no way home from ${await game.screen()}`);
}

export async function goTo(game: Driver, path: readonly string[]) {
  await goHome(game);
  for (const label of path) {
    await game.choose(label);
    await settle(game);
  }
}

/** Tells one screen from another, and is the same for those that differ only in which action or score they show. */
export async function identityOf(game: Driver) {
  const [screen, labels] = [await game.screen(), await game.labels()];
  if (screen === 'confirm') return `confirm ${labels[1]}`;
  return ['bindings', 'paused', 'continue', 'journal'].includes(screen ?? '')
    ? `${screen} ${labels.length}`
    : (screen ?? '');
}

/**
 * Calls `visit` once on each screen, with the labels that lead to it. It consents to nothing on a screen that asks.
 * Returns the screens' names.
 */
export async function crawl(game: Driver, visit: (path: readonly string[]) => Promise<void>) {
  const seen = new Set<string>();
  async function explore(path: readonly string[]) {
    const identity = await identityOf(game);
    if (seen.has(identity)) return;
    seen.add(identity);
    const links = await game.page
      .locator('nav button')
      .evaluateAll((items) => items.flatMap((item, index) => (item.querySelector('.value') ? [] : [index])));
    await visit(path);
    for (const link of identity.startsWith('confirm') ? [] : links) {
      if ((await identityOf(game)) !== identity) await goTo(game, path);
      // A visit may have changed it: "Hints: 1 of 3".
      const label = (await game.labels())[link];
      if (label === 'Back' || NOT_FOLLOWED.test(label)) continue;
      await game.choose(label);
      await settle(game);
      const isKnown = seen.has(await identityOf(game));
      const isOneDeeper = (await game.labels()).includes('Back') && (await identityOf(game)) !== identity;
      if (!isKnown) await explore([...path, label]);
      else if (isOneDeeper) await game.press(BUTTON.b);
    }
  }
  await explore([]);
  return new Set([...seen].map((identity) => identity.split(' ')[0]));
}
