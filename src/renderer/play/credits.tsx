/** The credits, which roll at the end of both modes. */
import type { JSX } from 'preact';
import type { z } from 'zod';
import * as is from '../../game/files/schema.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { yamlFile } from '../../game/files/yaml-file.ts';

export const CREDITS_SECONDS = 50;

export const PASSAGE = is.fields({ heading: is.text(), lines: is.list(is.text()) });
export type Passage = z.infer<typeof PASSAGE>;

interface Props {
  readonly credits: readonly Passage[];
  /** From 0 to 1. */
  readonly rolled: number;
}

export function readCredits(content: ContentReader): Passage[] {
  return yamlFile(content('art/credits.yaml')).read(is.fields({ credits: is.list(PASSAGE) })).credits;
}

export function Credits({ credits, rolled }: Props): JSX.Element {
  return (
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
  );
}
