/** What follows the campaign's last tick: an epilogue, and the credits. */
import type { z } from 'zod';
import * as is from '../../../game/files/schema.ts';
import { yamlFile } from '../../../game/files/yaml-file.ts';
import type { Flow } from '../flow.ts';
import type { Menu, Screen } from '../menu.ts';

interface Passage {
  readonly heading: string;
  readonly lines: readonly string[];
}

const PASSAGES = is.list(is.fields({ heading: is.text(), lines: is.list(is.text()) }));
const ENDING: z.ZodType<Record<'epilogue' | 'credits', Passage[]>> = is.fields({
  epilogue: PASSAGES,
  credits: PASSAGES,
});
const CREDITS_SECONDS = 50;

/** The scene and the music that all of these screens share. */
export const HOMEWARD: Pick<Menu, 'course' | 'music'> = { course: 'homeward', music: 'ending' };

function epilogueScreen({ heading, lines }: Passage, goOn: () => void): Menu {
  return {
    ...HOMEWARD,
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
    items: [{ label: 'Go on', activate: goOn }],
  };
}

function creditsScreen(credits: readonly Passage[], goOn: () => void): Screen {
  let rolled = 0;
  return () => ({
    ...HOMEWARD,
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
    items: [{ label: 'Go on', activate: goOn }],
    advance(seconds) {
      rolled += seconds / CREDITS_SECONDS;
      if (rolled >= 1) goOn();
    },
  });
}

export function showEnding(flow: Flow, last: Screen): void {
  const { epilogue, credits } = yamlFile(flow.content('exile/ending.yaml')).read(ENDING);
  function goOn(): void {
    flow.close();
    flow.open(rest.shift() ?? last);
  }
  const [first, ...rest] = [
    ...epilogue.map((passage) => () => epilogueScreen(passage, goOn)),
    creditsScreen(credits, goOn),
  ];
  flow.open(first);
}
