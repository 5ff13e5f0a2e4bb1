import { playerOf, type ExileWorld } from '../../game/exile/rules/world.ts';
import type { Equipment, Presenter } from '../app/presenter.ts';
import { ExileControls } from './controls.ts';
import { ExileView } from './exile-view.ts';
import { ExileHud } from './hud/hud.tsx';
import { Soundtrack } from './sound/soundtrack.ts';

const CAVE_BUNDLE = 'cave';

export function presentExile(equipment: Equipment, world: ExileWorld): Presenter {
  const { devices, audio, art, display } = equipment;
  const view = new ExileView(equipment, audio, world);
  const controls = new ExileControls(equipment, world, view);
  const soundtrack = new Soundtrack(world);
  return {
    scene: view,
    isReady() {
      art.keepOnly([CAVE_BUNDLE]);
      display.upload(art.nextToUpload([CAVE_BUNDLE]));
      return art.request(CAVE_BUNDLE);
    },
    readInputs() {
      const input = controls.read();
      return input && [input];
    },
    wantsRewind: false,
    isTouched: true,
    beforeTick: () => view.beforeTick(),
    takeEvents() {
      for (const event of world.events.splice(0)) view.react(event);
    },
    hud: () => (
      <ExileHud world={world} view={view} wheel={controls.wheel} art={art} device={devices.lastUsed} />
    ),
    music: () => soundtrack.follow(playerOf(world)),
    toggleDebug() {
      view.debug.container.visible = !view.debug.container.visible;
    },
  };
}
