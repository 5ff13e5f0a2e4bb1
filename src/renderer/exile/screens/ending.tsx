/** The screens after the campaign ends: an epilogue and the credits. */
import type { z } from 'zod';
import { yamlFile } from '../../../game/files/yaml-file.ts';
import type { Needs } from '../../play/services.ts';
import type { Menu, Screen } from '../../ui/menu.ts';
import * as is from '../../../game/files/schema.ts';

type Deps = Needs<'content' | 'menus'>;

const PASSAGE = is.fields({ heading: is.text(), lines: is.list(is.text()) });
type Passage = z.infer<typeof PASSAGE>;
const ENDING = is.fields({ epilogue: is.list(PASSAGE), credits: is.list(PASSAGE) });
const CREDITS_SECONDS = 50;

/** The scene and the music that all of these screens share. */
export const ENDING_SCENE: Pick<Menu, 'course' | 'music'> = { course: 'homeward', music: 'ending' };

function epilogueScreen({ heading, lines }: Passage, next: () => void): Menu {
  return {
    ...ENDING_SCENE,
    name: 'epilogue',
    heading,
    layout: 'epilogue',
    interrupts: true,
    body: (
      <div class="story" key={heading}>
        {lines.map((line) => (
          <p>{line}</p>
        ))}
      </div>
    ),
    items: [{ label: 'Go on', activate: next }],
  };
}

function creditsScreen(credits: readonly Passage[], next: () => void): Screen {
  let rolled = 0;
  return () => ({
    ...ENDING_SCENE,
    name: 'credits',
    heading: 'Credits',
    layout: 'epilogue',
    body: (
      <div class="credits" style={{ '--rolled': rolled }}>
        <div>
          {credits.map(({ heading, lines }) => (
            <article>
              <h2 class="heading orange">{heading}</h2>
              {lines.map((line) => (
                <p>{line}</p>
              ))}
            </article>
          ))}
        </div>
      </div>
    ),
    items: [{ label: 'Go on', activate: next }],
    advance(seconds) {
      rolled += seconds / CREDITS_SECONDS;
      if (rolled >= 1) next();
    },
  });
}

export function showEnding(deps: Deps, last: Screen): void {
  const { epilogue, credits } = yamlFile(deps.content('exile/ending.yaml')).read(ENDING);
  function next(): void {
    deps.menus.close();
    deps.menus.open(rest.shift() ?? last);
  }
  const [first, ...rest] = [
    ...epilogue.map((passage) => () => epilogueScreen(passage, next)),
    creditsScreen(credits, next),
  ];
  deps.menus.open(first);
}
