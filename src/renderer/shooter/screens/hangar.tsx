/** The hangar between two stages, where salvage buys fittings. */
import type { ComponentChildren, JSX } from 'preact';
import type { Fitting } from '../../../game/shooter/rules/tow/rig.ts';
import type { ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import type { Needs } from '../../play/services.ts';
import { withBack } from '../../ui/items.tsx';
import { Prompted } from '../../ui/key-caps.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';
import { Cradles } from '../hangar/cradle.tsx';
import { FittingIcon, Salvage } from '../hangar/icons.tsx';
import { standingOf } from '../hangar/stock.ts';
import type { ShooterSession } from '../session.tsx';

type Deps = Needs<'art' | 'content' | 'menus'>;

const HANGAR = { interrupts: true, layout: 'hangar', heading: 'Hangar', music: 'title' } as const;
const COLUMNS = 7;
const SOURCE = 'Salvage falls from what a load smashes. Hold {tow} near a wreck, and swing it into them.';

interface Props {
  readonly deps: Deps;
  readonly world: ReadonlyWorld;
}

function Bay({
  deps,
  world,
  shown,
  children,
}: Props & { shown: Fitting | null; children: ComponentChildren }): JSX.Element {
  return (
    <div class="bay">
      <div class="purse">
        <div class="label">Salvage</div>
        <Salvage deps={deps} amount={world.salvage} />
      </div>
      <Cradles deps={deps} world={world} shown={shown} />
      <div class="docket">{children}</div>
    </div>
  );
}

function termsOf(world: ReadonlyWorld, fitting: Fitting): string {
  const left = world.salvage - fitting.price;
  const terms = { fitted: 'Fitted', affordable: `Leaves you ${left}`, 'too-dear': `Needs ${-left} more` };
  return terms[standingOf(world, fitting)];
}

function FittingBay({ deps, world, fitting }: Props & { fitting: Fitting }): JSX.Element {
  return (
    <Bay deps={deps} world={world} shown={fitting}>
      <div class="heading">{fitting.title}</div>
      <p>{fitting.about}</p>
      <p class={`terms ${standingOf(world, fitting)}`}>{termsOf(world, fitting)}</p>
    </Bay>
  );
}

function Advice({ world }: { world: ReadonlyWorld }): JSX.Element {
  const standings = world.content.fittings.map((fitting) => standingOf(world, fitting));
  if (standings.includes('affordable')) return <>Salvage keeps until the next hangar.</>;
  if (standings.includes('too-dear')) return <Prompted text={SOURCE} scheme="shooter" />;
  return <>There is nothing left to bolt on.</>;
}

function Price({ deps, world, fitting }: Props & { fitting: Fitting }): JSX.Element {
  const standing = standingOf(world, fitting);
  return (
    <>
      <FittingIcon deps={deps} fitting={fitting} />
      <span class={`terms ${standing}`}>
        {standing === 'fitted' ? 'Fitted' : <Salvage deps={deps} amount={fitting.price} />}
      </span>
    </>
  );
}

/** Try comes first, so that a mashed button buys nothing. */
export function fittingScreen(deps: Deps, session: ShooterSession, fitting: Fitting): Menu {
  const { world } = session;
  const standing = standingOf(world, fitting);
  const trial: MenuItem = {
    label: 'Try',
    value: 'Half a minute on the test range, for nothing.',
    activate: () => session.tryOut(fitting),
  };
  function buy(): void {
    session.buy(fitting);
    deps.menus.close();
  }
  const purchase: MenuItem = {
    label: 'Buy',
    value: <Price deps={deps} world={world} fitting={fitting} />,
    isDestructive: true,
    activate: standing === 'affordable' ? buy : undefined,
  };
  const menu = withBack(deps.menus, {
    name: 'fitting',
    ...HANGAR,
    body: <FittingBay deps={deps} world={world} fitting={fitting} />,
    items: standing === 'fitted' ? [trial] : [trial, purchase],
  });
  return { ...menu, columns: menu.items.length };
}

/** `exits` go in a row under the cards. The first has the focus if nothing can be bought. */
export function hangarScreen(deps: Deps, session: ShooterSession, exits: readonly MenuItem[]): Menu {
  const { world } = session;
  const { fittings, stages } = world.content;
  const cards = fittings.map((fitting): MenuItem => ({
    label: fitting.title,
    value: <Price deps={deps} world={world} fitting={fitting} />,
    detail: <FittingBay deps={deps} world={world} fitting={fitting} />,
    activate: () => deps.menus.open(() => fittingScreen(deps, session, fitting)),
  }));
  const affordable = fittings.findIndex((fitting) => standingOf(world, fitting) === 'affordable');
  return {
    name: 'fittings',
    ...HANGAR,
    columns: COLUMNS,
    start: affordable < 0 ? cards.length : affordable,
    body: (
      <Bay deps={deps} world={world} shown={null}>
        <div class="heading small">Next: {stages[world.progress.stage + 1].name}</div>
        <p>
          <Advice world={world} />
        </p>
      </Bay>
    ),
    items: [...cards, ...exits],
    back: () => deps.menus.close(),
  };
}
