import type { JSX } from 'preact';
import arena from '../../../../resources/backdrops/arena.svg';
import dawn from '../../../../resources/backdrops/dawn.svg';
import orbit from '../../../../resources/backdrops/orbit.svg';
import tunnel from '../../../../resources/backdrops/tunnel.svg';
import { spotsOf } from '../../../game/shooter/rules/practice.ts';
import { catalogueOf } from '../catalogue.ts';
import type { Brush } from '../pictures/brush.ts';
import { Picture, type PictureDeps } from '../pictures/picture.tsx';
import { paintArcade, paintDaily, paintEncounter, paintEndless } from '../pictures/scenes.ts';
import type { OpenContest } from './contest-names.ts';
import { dateOf, today } from '../../ui/days.ts';

/** Only the first boss, so that the others are still a surprise. */
function paintBossRush(brush: Brush, ship: string): void {
  const [stage] = catalogueOf(brush.content).stages;
  const boss = spotsOf(stage).findLast((spot) => spot.boss !== null)?.boss;
  paintEncounter(brush, stage, boss ? stage.enemies[boss] : null, ship);
}

const PICTURES: Readonly<Record<OpenContest, { backdrop: string; paint: typeof paintArcade }>> = {
  arcade: { backdrop: orbit, paint: paintArcade },
  endless: { backdrop: tunnel, paint: paintEndless },
  daily: { backdrop: dawn, paint: paintDaily },
  'boss-rush': { backdrop: arena, paint: paintBossRush },
};

interface Props {
  readonly deps: PictureDeps;
  readonly contest: OpenContest;
  readonly ship: string;
}

export function ContestPicture({ deps, contest, ship }: Props): JSX.Element {
  const { backdrop, paint } = PICTURES[contest];
  return (
    <Picture
      deps={deps}
      backdrop={backdrop}
      shows={`${contest} ${ship}`}
      paint={(brush) => paint(brush, ship)}
    >
      {contest === 'daily' && <b class="date">{dateOf(today())}</b>}
    </Picture>
  );
}
