import type { JSX } from 'preact';
import type { Caption } from '../audio/captions.ts';
import type { Prompts } from '../input/prompts.ts';
import { PromptsContext } from '../screens/caps.tsx';
import type { MenuStack } from '../screens/menu-stack.ts';
import { MenuView } from '../screens/menu-view.tsx';
import type { Menu } from '../screens/menu.ts';
import { Overlay } from '../screens/overlay.tsx';
import { SessionOverlay } from '../screens/shooter/transport.tsx';
import type { Notice } from './notices.ts';
import type { Session } from './session.ts';

interface Props {
  readonly prompts: Prompts;
  readonly session: Session | null;
  readonly isDemonstration: boolean;
  readonly menu: Menu | null;
  readonly menus: MenuStack;
  readonly notice: Notice | null;
  readonly mistake: string | null;
  readonly captions: readonly Caption[];
}

/** All of the HTML that lies over the scene. */
export function Interface({
  prompts,
  session,
  isDemonstration,
  menu,
  menus,
  notice,
  mistake,
  captions,
}: Props): JSX.Element {
  return (
    <PromptsContext.Provider value={prompts}>
      <div id="hud">
        {!menu && session?.presenter.hud()}
        {!menu && session && <SessionOverlay session={session} />}
        {isDemonstration && <div class="invitation heading">Press any button</div>}
      </div>
      <div id="menus">{menu && <MenuView menu={menu} selected={menus.selected} handlers={menus} />}</div>
      <Overlay notice={notice} mistake={mistake} captions={menu ? [] : captions} />
    </PromptsContext.Provider>
  );
}
