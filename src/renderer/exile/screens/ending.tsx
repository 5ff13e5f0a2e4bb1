/** The screens after the campaign ends: an epilogue and the credits. */
import { yamlFile } from '../../../game/files/yaml-file.ts';
import { Credits, CREDITS_SECONDS, PASSAGE, readCredits, type Passage } from '../../play/credits.tsx';
import type { Needs } from '../../play/services.ts';
import type { Menu, Screen } from '../../ui/menu.ts';
import * as is from '../../../game/files/schema.ts';

type Deps = Needs<'content' | 'menus'>;

const ENDING = is.fields({ epilogues: is.named(is.list(PASSAGE)) });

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
    body: <Credits credits={credits} rolled={rolled} />,
    items: [{ label: 'Go on', activate: next }],
    advance(seconds) {
      rolled += seconds / CREDITS_SECONDS;
      if (rolled >= 1) next();
    },
  });
}

export function showEnding(deps: Deps, ending: string, last: Screen): void {
  const { epilogues } = yamlFile(deps.content('exile/ending.yaml')).read(ENDING);
  function next(): void {
    deps.menus.close();
    deps.menus.open(rest.shift() ?? last);
  }
  const [first, ...rest] = [
    ...epilogues[ending].map((passage) => () => epilogueScreen(passage, next)),
    creditsScreen(readCredits(deps.content), next),
  ];
  deps.menus.open(first);
}
