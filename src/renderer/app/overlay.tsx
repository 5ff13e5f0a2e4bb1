/** Notices, reload errors and captions, drawn above the HUD and menus. */
import type { JSX } from 'preact';
import type { Notice } from '../profile/notices.ts';
import type { Caption } from '../audio/captions.ts';

export function Overlay({
  notice,
  mistake,
  captions,
}: {
  notice: Notice | null;
  /** The error from the level's latest hot reload. */
  mistake: string | null;
  captions: readonly Caption[];
}): JSX.Element {
  return (
    <>
      {notice && (
        <div
          class={`message stored ${notice.isTrouble ? 'trouble' : ''}`}
          role={notice.isTrouble ? 'alert' : 'note'}
        >
          {notice.text}
        </div>
      )}
      {mistake !== null && (
        <div class="mistake" role="alert">
          <div class="label">Not reloaded. The last good version is still running</div>
          {mistake}
        </div>
      )}
      <div class="captions" role="log">
        {captions.map(({ words, side }) => (
          <div class={side ?? ''} key={words}>
            {words}
          </div>
        ))}
      </div>
    </>
  );
}
