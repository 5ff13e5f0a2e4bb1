import type { JSX } from 'preact';
import { FULL_TURN } from '../../../game/core/trig.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { MARKS } from '../../../game/exile/rules/explorer/teleport.ts';
import { healthOf } from '../../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../../game/exile/rules/weapons/ammo.ts';
import type { Art } from '../../graphics/art.ts';
import type { Device } from '../../input/buttons.ts';
import { Icon } from '../../ui/icon.tsx';
import { Prompted } from '../../ui/key-caps.tsx';
import { Meter, spaced } from '../../ui/widgets.tsx';
import type { Camera } from '../camera/camera.ts';
import type { ExileView } from '../exile-view.ts';
import { LOW_HEALTH } from '../sound/ambience.ts';
import type { Tag } from '../tags.ts';
import { goalsAt, type GaugeName } from './gauges.ts';
import type { Words } from './subtitle.ts';
import { METRES_PER_TILE, type Wheel } from './wheel.ts';

const SEGMENTS = 14;
/** The wheel's radius, as a percentage of its box. */
const WHEEL_RADIUS = 39;

interface Props {
  readonly view: ExileView;
  readonly wheel: Wheel | null;
  readonly art: Art;
  readonly device: Device;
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

function SubtitleView({ words: { from, text, isCaveVoice } }: { words: Words }): JSX.Element {
  return (
    <div class={`subtitle ${isCaveVoice ? 'stranger' : ''}`} role="status">
      <span>
        {from !== undefined && <b>{from}</b>} <Prompted text={text} scheme="exile" />
      </span>
    </div>
  );
}

function TagAt({ tag, camera }: { tag: Tag; camera: Camera }): JSX.Element {
  const { x, y } = camera.toWindow(tag);
  return (
    <div class={`tag ${tag.look}`} style={{ transform: `translate(${x}px, ${y}px)` }}>
      <Prompted text={tag.text} scheme="exile" />
    </div>
  );
}

function Instruments({ view, art, device }: Omit<Props, 'wheel'>): JSX.Element {
  const { suit } = view.explorer;
  const health = healthOf(view.explorer);
  const row = (name: GaugeName): string => `instrument ${name} ${view.shows(name) ? '' : 'away'}`;
  return (
    <div class="corner top left">
      <div class={row('suit')}>
        <div class="label">Suit</div>
        <Gauge label="Suit" fraction={health} look={health < LOW_HEALTH ? 'red urgent' : 'green'} />
      </div>
      <div class={row('jets')}>
        <div class="label">Jets</div>
        <Gauge label="Jets" fraction={suit.jets} look={suit.isBoostLocked ? 'cyan urgent' : 'cyan'} />
      </div>
      {suit.weapon !== null && (
        <div class={row('weapon')}>
          <Icon art={art} name={`exile/gun-${suit.weapon}`} key={suit.weapon} />
          <Gauge label="Charge" fraction={suit.charge} look="orange" />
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
      <div class={row('pockets')}>
        {suit.pockets.map((thing) => thing && <Icon art={art} name={`exile/${thing.type}`} key={thing.id} />)}
      </div>
    </div>
  );
}

export function ExileHud({ view, wheel, art, device }: Props): JSX.Element {
  const { world, explorer, signal } = view;
  const words = view.messages.shown;
  const fading = (name: GaugeName): string => (view.shows(name) ? '' : 'away');
  return (
    <div class="exile-hud">
      {view.tags.map((tag) => (
        <TagAt tag={tag} camera={view.camera} key={`${tag.about} ${tag.look}`} />
      ))}
      <Instruments view={view} art={art} device={device} />
      <div class="corner top right">
        <div class={`heading ${fading('region')}`}>{regionAt(world.content, explorer).name}</div>
        {goalsAt(world, explorer).map((goal) => (
          <div class={`aside goal ${fading('goal')}`} key={goal}>
            <Prompted text={goal} scheme="exile" />
          </div>
        ))}
        {signal.range !== null && (
          <div class="label violet">Signal {spaced(Math.round(signal.range * METRES_PER_TILE))} m</div>
        )}
      </div>
      {words && !wheel && <SubtitleView words={words} key={words.text} />}
      {wheel && <WheelMenu wheel={wheel} art={art} />}
    </div>
  );
}
