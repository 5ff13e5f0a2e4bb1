import type { JSX } from 'preact';
import type { Caption } from '../audio/captions.ts';
import type { Prompts } from '../input/prompts.ts';
import type { Session } from '../play/session.ts';
import type { Notice } from '../profile/notices.ts';
import { PromptsContext } from '../ui/key-caps.tsx';
import type { MenuStack } from '../ui/menu-stack.ts';
import { MenuView } from '../ui/menu-view.tsx';
import type { Menu } from '../ui/menu.ts';
import { Overlay } from './overlay.tsx';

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

/** The root of the HTML UI drawn over the scene. */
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
        {!menu && session?.hud()}
        {isDemonstration && <div class="invitation heading">Press any button</div>}
      </div>
      <div id="menus">{menu && <MenuView menu={menu} selected={menus.selected} handlers={menus} />}</div>
      <Overlay notice={notice} mistake={mistake} captions={menu ? [] : captions} />
    </PromptsContext.Provider>
  );
}
