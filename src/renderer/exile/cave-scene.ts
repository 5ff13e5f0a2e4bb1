/** A cave as it is shown and heard: a view for each explorer, in one picture or side by side. */
import { clamp, distance, lerpPoint, type Point } from '../../game/core/maths.ts';
import type { ExileEvent } from '../../game/exile/rules/events.ts';
import { isHeldByScene } from '../../game/exile/rules/scenes/scene.ts';
import { explorersOf, nearestExplorer, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import type { Audio } from '../audio/audio.ts';
import type { FrameTime, RenderContext, Scene } from '../graphics/scene.ts';
import { Camera, type Pulls } from './camera/camera.ts';
import { Split } from './camera/split.ts';
import { ExileView } from './exile-view.ts';
import { Subtitles } from './hud/subtitles.ts';
import { Motion } from './motion.ts';
import { AUDIBLE_RANGE, type Reaction } from './reaction.ts';
import { reactionTo } from './reactions.ts';
import { Ambience } from './sound/ambience.ts';
import { Voices } from './sound/voices.ts';

/** In tiles: the distance at which a sound is panned fully to one side. */
const FULL_PAN = 14;
/** How far a pane's sounds are panned to its side. */
const PANE_PAN = 0.5;

type Look = ReturnType<ExileView['look']>;

function midway(a: Point, b: Point): Point {
  return lerpPoint(a, b, 1 / 2);
}

/** A scene or a fight comes before a puzzle, and the first player's before the second's. */
function sharedLook(a: Look, b: Look): Look {
  const { shot } = [a, b].find((look) => look.shot.style !== 'puzzle') ?? (a.shot.area ? a : b);
  const pull = (name: keyof Pulls): Point => midway(a.pulls[name], b.pulls[name]);
  const pulls = {
    velocity: pull('velocity'),
    gaze: pull('gaze'),
    air: pull('air'),
    panning: pull('panning'),
  };
  return { at: midway(a.at, b.at), shot, pulls };
}

function aim(camera: Camera, { at, shot, pulls }: Look, seconds: number): void {
  camera.show(shot.area, shot.style, seconds);
  camera.follow(at, pulls, seconds);
}

export class CaveScene implements Scene {
  /** One for each explorer. */
  readonly views: ExileView[] = [];
  readonly motion: Motion;
  readonly subtitles = new Subtitles();
  split = new Split();
  /** The camera of the whole window. */
  private readonly whole = new Camera();
  private readonly ambience: Ambience;
  private readonly voices: Voices;
  /** The player whose picture fills the window while it is shared. */
  private host = 0;
  /** The tick of the last frame, or -Infinity before the first. */
  private seenAt = -Infinity;

  constructor(
    private readonly context: RenderContext,
    private readonly audio: Audio,
    private readonly world: ReadonlyWorld,
  ) {
    this.motion = new Motion(world, context.content);
    this.ambience = new Ambience(audio, world);
    this.voices = new Voices(audio);
    this.matchExplorers();
  }

  /** Call it after each tick, in which a partner may have joined or left. */
  matchExplorers(): void {
    const { context, views } = this;
    const explorers = explorersOf(this.world);
    if (views.length > 1 && views[1].explorer !== explorers.at(1)) {
      views.pop()?.destroy();
      this.split = new Split();
      this.host = 0;
    }
    for (let player = views.length; player < explorers.length; player++) {
      const own = { ...context, rumble: (strength: number) => context.rumble(strength, player) };
      views.push(new ExileView(own, this.motion, explorers[player]));
    }
  }

  react(event: ExileEvent): void {
    const reaction = reactionTo(event, this.world, nearestExplorer(this.world, event));
    for (const view of this.views) view.react(event, reaction);
    this.sound(event, reaction);
  }

  /** Once, as the nearer explorer hears it. */
  private sound(place: Point, { sound, volume = 1, carries = AUDIBLE_RANGE }: Reaction): void {
    if (!sound || !this.audio.has(sound)) return;
    const listener = nearestExplorer(this.world, place);
    const nearness = clamp(1 - distance(place, listener) / carries, 0, 1);
    const side = listener === this.views[this.split.nearSide].explorer ? -1 : 1;
    const pan = (place.x - listener.x) / FULL_PAN + side * PANE_PAN * this.split.amount;
    this.audio.play(sound, { volume: volume * nearness * nearness, pan: clamp(pan, -1, 1) });
  }

  advance(moment: FrameTime): void {
    const { views, whole } = this;
    const { seconds } = moment;
    this.motion.advance(
      moment,
      views.map(({ lens }) => lens.view()),
    );
    whole.fit(this.context.display.width, this.context.display.height);
    const looks = views.map((view) => view.look(seconds));
    if (looks.length > 1) {
      this.aimForTwo(looks, seconds);
    } else {
      whole.spread = { x: 0, y: 0 };
      aim(whole, looks[0], seconds);
    }
    for (const view of views) {
      view.lens.blend(whole, view.camera, this.split.amount);
      view.advance(seconds);
    }
    this.seenAt = this.world.tick;
    this.subtitles.update(views.map(({ messages }) => messages.shown));
    this.voices.advance(this.subtitles.latest, seconds);
    this.ambience.rushing = Math.max(...views.map(({ picture }) => picture.water.flow.loudness));
    this.ambience.advance(seconds);
  }

  private aimForTwo(looks: readonly Look[], seconds: number): void {
    const { world, views, whole, split } = this;
    const [first, second] = looks;
    const offset = { x: second.at.x - first.at.x, y: second.at.y - first.at.y };
    whole.spread = { x: Math.abs(offset.x) / 2, y: Math.abs(offset.y) / 2 };
    const held = views.filter(({ explorer }) => isHeldByScene(world, explorer)).length;
    if (held > 1) whole.spread = { x: 0, y: 0 };
    const arrived = views.findIndex(({ explorer }) => explorer.warpedAt >= this.seenAt);
    // The one who stayed already has the landscape.
    if (arrived >= 0 && split.amount > 0) this.host = 1 - arrived;
    const zoom = held === 1 ? Infinity : whole.zoomForBoth;
    split.advance({ zoom, offset, isCut: arrived >= 0 }, whole.window, seconds);
    aim(whole, sharedLook(first, second), seconds);
    views.forEach(({ camera }, player) => {
      camera.fit(whole.window.width, whole.window.height, split.paneOf(player, whole.window));
      aim(camera, looks[player], seconds);
    });
  }

  draw(): void {
    const { views, host } = this;
    views.forEach((view, player) => {
      if (!view.lens.isWhole) view.draw([view]);
      else if (player === host) view.draw(views);
      else view.picture.prepare(this.world, view.explorer, this.motion.time);
    });
  }

  destroy(): void {
    for (const view of this.views) view.destroy();
  }
}
