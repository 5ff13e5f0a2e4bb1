/** The end of a whole run: the landing with its subtitles, and then the credits over it. */
import type { ComponentChild } from 'preact';
import type { ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import type { RenderContext } from '../../graphics/scene.ts';
import { Credits, CREDITS_SECONDS, readCredits } from '../../play/credits.tsx';
import type { Needs } from '../../play/services.ts';
import type { MenuItem, Screen } from '../../ui/menu.ts';
import { LandingView } from '../landing/landing-view.ts';
import { AT, SUBTITLES } from '../landing/script.ts';

type Deps = Needs<'audio'> & RenderContext;

export function landingScreen(deps: Deps, world: ReadonlyWorld, goOn: () => void): Screen {
  const kinds = world.ships.map(({ kind }) => kind);
  const scene = new LandingView(deps, deps.audio, kinds);
  const credits = readCredits(deps.content);
  const rolled = (): number => (scene.time - AT.credits) / CREDITS_SECONDS;
  let isAsking = false;

  function leave(): void {
    scene.destroy();
    goOn();
  }

  /** The landing is the reward for a whole run, so no number of presses of one button skips it. */
  function items(): MenuItem[] {
    if (rolled() >= 0) return [{ label: 'Go on', activate: leave }];
    if (!isAsking) return [{ label: 'Go on', activate: () => (isAsking = true) }];
    return [
      { label: 'Keep watching', activate: () => (isAsking = false) },
      { label: 'Skip', activate: leave },
    ];
  }

  function words(): ComponentChild {
    if (rolled() >= 0) return <Credits credits={credits} rolled={rolled()} />;
    const line = SUBTITLES.find(({ from, to }) => scene.time >= from && scene.time < to);
    return line && <p key={line.from}>{line.text}</p>;
  }

  return () => ({
    name: 'ending',
    heading: null,
    layout: 'film',
    scene,
    music: scene.time < AT.rest ? 'title' : 'ending',
    body: words(),
    items: items(),
    advance(seconds) {
      scene.advance({ seconds, between: 1 });
      if (rolled() >= 1) leave();
    },
  });
}
