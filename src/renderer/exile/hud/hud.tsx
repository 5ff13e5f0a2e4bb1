import type { JSX } from 'preact';
import { FULL_TURN } from '../../../game/core/trig.ts';
import { bossInFight } from '../../../game/exile/rules/bosses/boss.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { MARKS } from '../../../game/exile/rules/explorer/teleport.ts';
import { isHeldByScene } from '../../../game/exile/rules/scenes/scene.ts';
import { lapOf } from '../../../game/exile/rules/things/courses.ts';
import { healthOf } from '../../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../../game/exile/rules/weapons/ammo.ts';
import { partnerOf } from '../../../game/exile/rules/world.ts';
import type { Art } from '../../graphics/art.ts';
import type { Device } from '../../input/buttons.ts';
import type { Prompts } from '../../input/prompts.ts';
import { Icon } from '../../ui/icon.tsx';
import { Prompted, PromptsContext } from '../../ui/key-caps.tsx';
import { Meter } from '../../ui/widgets.tsx';
import type { Lens } from '../camera/lens.ts';
import { isTall } from '../camera/split.ts';
import type { CaveScene } from '../cave-scene.ts';
import type { ExileView } from '../exile-view.ts';
import { LOW_HEALTH } from '../sound/ambience.ts';
import { lookOf } from '../suits.ts';
import type { Tag } from '../tags.ts';
import { BossBar } from './boss-bar.tsx';
import { goalsAt, type GaugeName } from './gauges.ts';
import { lapTime } from './news.ts';
import { Panel } from './panel.tsx';
import { OfferCard, OmenCard, Stakes } from './stakes.tsx';
import type { Words } from './subtitle.ts';
import type { Wheel } from './wheel.ts';

const SEGMENTS = 14;
/** The wheel's radius, as a percentage of its box. */
const WHEEL_RADIUS = 39;

/** What one player's part of the HUD is drawn from. */
export interface Player {
  readonly view: ExileView;
  readonly wheel: Wheel | null;
  readonly prompts: Prompts;
}

interface Props {
  readonly scene: CaveScene;
  readonly players: readonly Player[];
  readonly art: Art;
}

function WheelMenu({ wheel, art }: { wheel: Wheel; art: Art }): JSX.Element {
  return (
    <div class="wheel" role="listbox">
      {wheel.choices.map(({ title, icon, badge }, index) => {
        const angle = (FULL_TURN * index) / wheel.choices.length;
        const style = {
          left: `${50 + WHEEL_RADIUS * Math.sin(angle)}%`,
          top: `${50 - WHEEL_RADIUS * Math.cos(angle)}%`,
        };
        return (
          <div
            class="choice"
            role="option"
            aria-label={title}
            aria-selected={index === wheel.selected}
            style={style}
          >
            <Icon art={art} name={`exile/${icon}`} key={icon} />
            {badge !== undefined && <b>{badge}</b>}
          </div>
        );
      })}
      <div>
        <div class="heading">{wheel.choices[wheel.selected].title}</div>
        <div class="aside">{wheel.choices[wheel.selected].detail}</div>
      </div>
    </div>
  );
}

function Gauge({ label, fraction, look }: { label: string; fraction: number; look: string }): JSX.Element {
  return <Meter label={label} look={look} value={Math.ceil(fraction * SEGMENTS)} max={SEGMENTS} />;
}

function SubtitleView({ words, side, art }: { words: Words; side: string; art: Art }): JSX.Element {
  const { from, text, isCaveVoice, who, picture = who && `cave-people/portrait-${who}` } = words;
  return (
    <div class={`subtitle ${side} ${isCaveVoice ? 'stranger' : ''}`} role="status">
      {picture && <Icon art={art} name={picture} />}
      <span>
        {from !== undefined && <b>{from}</b>} <Prompted text={text} scheme="exile" />
      </span>
    </div>
  );
}

function TagAt({ tag, lens }: { tag: Tag; lens: Lens }): JSX.Element {
  const { x, y } = lens.toWindow(tag);
  return (
    <div class={`tag ${tag.look}`} style={{ transform: `translate(${x}px, ${y}px)` }}>
      <Prompted text={tag.text} scheme="exile" />
    </div>
  );
}

function Instruments({ view, art, device }: { view: ExileView; art: Art; device: Device }): JSX.Element {
  const { suit } = view.explorer;
  const health = healthOf(view.explorer);
  const { figure, style } = lookOf(view.explorer);
  const isOneOfTwo = partnerOf(view.world, view.explorer) !== undefined;
  const row = (name: GaugeName): string => `instrument ${name} ${view.shows(name) ? '' : 'away'}`;
  return (
    <Panel view={view} class="corner instruments">
      <div class={row('suit')}>
        {isOneOfTwo ? <Icon art={art} name={`exile/${figure}-head`} /> : <div class="label">Suit</div>}
        <Gauge
          label="Suit"
          fraction={health}
          look={health < LOW_HEALTH ? 'red urgent' : isOneOfTwo ? style : 'green'}
        />
      </div>
      <div class={row('jets')}>
        <div class="label">Jets</div>
        <Gauge label="Jets" fraction={suit.jets} look={suit.isBoostLocked ? 'cyan urgent' : 'cyan'} />
      </div>
      {suit.weapon !== null && (
        <div class={row('weapon')}>
          <Icon art={art} name={`exile/gun-${suit.weapon}`} key={suit.weapon} />
          <Gauge label="Charge" fraction={suit.charge} look={isOneOfTwo ? 'gold' : 'orange'} />
          <div class="label">
            {AMMO[suit.weapon].title}{' '}
            {device === 'keys' && <Prompted text={`{weapon-${suit.weapon}}`} scheme="exile" />}
          </div>
        </div>
      )}
      <div class={row('marks')}>
        <div class="label">Marks</div>
        <Meter label="Marks" look="violet diamond" value={suit.marks.length} max={MARKS} />
      </div>
      <Stakes view={view} art={art} />
      <div class={row('pockets')}>
        {suit.pockets.map((thing) => thing && <Icon art={art} name={`exile/${thing.type}`} key={thing.id} />)}
      </div>
    </Panel>
  );
}

/** The boss's health, or else the place, the goal and the signal. */
function Bearings({
  view,
  hasBossBar = true,
}: {
  view: ExileView;
  hasBossBar?: boolean;
}): JSX.Element | null {
  const { world, explorer, signal } = view;
  const [lap, giant] = [lapOf(world, explorer), bossInFight(world, explorer)];
  const fading = (name: GaugeName): string => (view.shows(name) ? '' : 'away');
  if (world.outcome === 'won') return null;
  if (giant) return hasBossBar ? <BossBar view={view} giant={giant} /> : null;
  return (
    <Panel view={view} class="corner bearings">
      <div class={`heading ${fading('region')}`}>{regionAt(world.content, explorer).name}</div>
      {goalsAt(world, explorer).map((goal) => (
        <div class={`aside goal ${fading('goal')}`} key={goal}>
          <Prompted text={goal} scheme="exile" />
        </div>
      ))}
      {lap && lap.ticks > 1 && <div class="heading gold">{lapTime(lap.ticks)}</div>}
      {signal.reading !== null && <div class="label violet">{signal.reading}</div>}
    </Panel>
  );
}

function Letterbox(): JSX.Element {
  return (
    <>
      <div class="letterbox" />
      <div class="skip aside">
        <Prompted text="{use} Skip" scheme="exile" />
      </div>
    </>
  );
}

/** What stands beside things in the cave. `taken` are the things that the other player's tags are on already. */
function Labels({ view, taken }: { view: ExileView; taken: readonly Tag[] }): JSX.Element {
  const tags = view.tags.filter((tag) => !taken.some(({ about }) => about === tag.about));
  return (
    <>
      {tags.map((tag) => (
        <TagAt tag={tag} lens={view.lens} key={`${tag.about} ${tag.look}`} />
      ))}
      <OfferCard view={view} />
      <OmenCard view={view} />
    </>
  );
}

/** Apart, each player has their own words, unless both have the same. Each subtitle has the window's whole width. */
function SubtitleRows({ scene, players, art }: Props): JSX.Element {
  const { each, latest } = scene.subtitles;
  const isOwn = players.length > 1 && each[0]?.text !== each[1]?.text;
  const isApart = isOwn && scene.split.amount > 0;
  const owner = latest ? each.indexOf(latest) : -1;
  return (
    <div class="subtitles">
      {players.map(({ view, wheel, prompts }, player) => {
        const words = isApart || player === owner ? each[player] : null;
        const half = player === scene.split.nearSide ? 'near' : 'far';
        const side = isOwn ? `own ${lookOf(view.explorer).style} ${isApart ? half : ''}` : '';
        return (
          <PromptsContext.Provider value={prompts}>
            {words && !wheel && <SubtitleView words={words} side={side} art={art} key={words.text} />}
          </PromptsContext.Provider>
        );
      })}
    </div>
  );
}

function layoutOf({ views, split }: CaveScene): string {
  if (views.length === 1) return 'alone';
  return `${split.amount > 0 ? 'apart' : 'together'} ${isTall(views[0].lens.window) ? 'stacked' : 'abreast'}`;
}

export function ExileHud({ scene, players, art }: Props): JSX.Element {
  const { amount, nearSide } = scene.split;
  const isHeld = ({ view }: Player): boolean => isHeldByScene(view.world, view.explorer);
  const isShared = players.length > 1 && amount === 0;
  const isOneScene = players.every(isHeld);
  const isOneFight = new Set(players.map(({ view }) => bossInFight(view.world, view.explorer))).size === 1;
  return (
    <div class={`exile-hud ${layoutOf(scene)}`}>
      {amount > 0 && <div class="divider" style={{ opacity: Math.min(1, 3 * amount) }} />}
      {players.map((each, player) => {
        const { view, wheel, prompts } = each;
        if (isOneScene && player > 0) return null;
        return (
          <PromptsContext.Provider value={prompts}>
            {!isHeld(each) && (
              <Labels view={view} taken={isShared && player > 0 ? players[0].view.tags : []} />
            )}
            {isShared && !isOneScene && player === 0 && <Bearings view={view} />}
            <div class={isOneScene ? 'pane whole' : `pane ${player === nearSide ? 'near' : 'far'}`}>
              {isHeld(each) ? <Letterbox /> : <Instruments view={view} art={art} device={prompts.device} />}
              {!isHeld(each) && !isShared && (
                <Bearings view={view} hasBossBar={player === 0 || !isOneFight} />
              )}
              {wheel && <WheelMenu wheel={wheel} art={art} />}
            </div>
          </PromptsContext.Provider>
        );
      })}
      <SubtitleRows scene={scene} players={players} art={art} />
    </div>
  );
}
