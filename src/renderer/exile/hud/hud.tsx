import type { JSX } from 'preact';
import { FULL_TURN } from '../../../game/core/trig.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { goalsOf, roomAtHand } from '../../../game/exile/rules/journal.ts';
import { MARKS } from '../../../game/exile/rules/explorer/teleport.ts';
import { AMMO } from '../../../game/exile/rules/weapons/ammo.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';
import type { Art } from '../../graphics/art.ts';
import type { Device } from '../../input/buttons.ts';
import { Prompted } from '../../screens/caps.tsx';
import { Icon } from '../../screens/icon.tsx';
import { Meter, spaced } from '../../screens/widgets.tsx';
import { LOW_HEALTH } from '../sound/ambience.ts';
import { isInTheWay, type Corner } from './berth.ts';
import type { Camera } from '../camera/camera.ts';
import type { ExileView } from '../exile-view.ts';
import { LANDLORD, type Message } from './messages.ts';
import type { Tag } from '../tags.ts';
import { METRES_IN_A_TILE, type Wheel } from './wheel.ts';

const SEGMENTS = 14;
/** The wheel's radius, as a percentage of its box. */
const WHEEL_RADIUS = 39;

interface Props {
  readonly world: ExileWorld;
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

function Gauge({ label, share, look }: { label: string; share: number; look: string }): JSX.Element {
  return <Meter label={label} look={look} value={Math.ceil(share * SEGMENTS)} most={SEGMENTS} />;
}

function Words({ message: { from, text }, look }: { message: Message; look: string }): JSX.Element {
  return (
    <div class={`message ${look} ${from === LANDLORD ? 'stranger' : ''}`} role="status">
      {from !== undefined && <div class={'label'}>{from}</div>}
      <Prompted text={text} scheme="exile" />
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

export function ExileHud({ world, view, wheel, art, device }: Props): JSX.Element {
  const { explorer, content } = world;
  const player = playerOf(world);
  const health = player.health / player.fullHealth;
  const room = roomAtHand(world);
  const goals = room?.goal ? [room.goal] : goalsOf(world);
  const { sign, notice } = view.messages;
  const { weapon } = explorer;
  // A gauge that has something to say stays, whatever is behind it.
  const corner = (name: Corner, mayFade = true): string =>
    `corner ${name} ${mayFade && isInTheWay(world, view.camera.view(), name) ? 'faded' : ''}`;
  return (
    <div class="exile-hud">
      {view.tags.shown.map((tag) => (
        <TagAt tag={tag} camera={view.camera} key={`${tag.about} ${tag.look}`} />
      ))}
      <div class={`${corner('top left', health === 1 && !explorer.isWinded)} gauges`}>
        <div class="label">Suit</div>
        <Gauge label="Suit" share={health} look={health < LOW_HEALTH ? 'red urgent' : 'green'} />
        <div class="label">Jets</div>
        <Gauge label="Jets" share={explorer.jets} look={explorer.isWinded ? 'cyan urgent' : 'cyan'} />
      </div>
      <div class={corner('top right')}>
        <div class="heading">{room?.name ?? regionAt(content, player).name}</div>
        {goals.map((goal) => (
          <div class="aside goal" key={goal}>
            <Prompted text={goal} scheme="exile" />
          </div>
        ))}
        {view.signal.range !== null && (
          <div class="label violet">Signal {spaced(Math.round(view.signal.range * METRES_IN_A_TILE))} m</div>
        )}
      </div>
      {weapon !== null && (
        <div class={corner('bottom left', explorer.charge === 1)}>
          <div class="heading small">
            {device === 'keys' && <Prompted text={`{weapon-${weapon}}`} scheme="exile" />}{' '}
            {AMMO[weapon].title}
          </div>
          <Gauge label="Charge" share={explorer.charge} look="orange" />
        </div>
      )}
      <div class={corner('bottom right')}>
        <div class="pockets">
          {explorer.pockets.map(
            (thing) => thing && <Icon art={art} name={`exile/${thing.type}`} key={thing.id} />,
          )}
        </div>
        <div class="label">Marks</div>
        <Meter label="Marks" look="violet diamond" value={explorer.marks.length} most={MARKS} />
      </div>
      {sign && !wheel && <Words message={sign} look={`sign ${view.berth.name}`} key={sign.text} />}
      {notice && !wheel && (
        <Words
          message={notice}
          look={notice.from ? 'notice news' : 'notice'}
          key={notice.from ?? notice.text}
        />
      )}
      {wheel && <WheelMenu wheel={wheel} art={art} />}
    </div>
  );
}
