/** Phaser, with its own loop stopped so that it can be stepped by hand. */
import * as Phaser from 'phaser';

export function phaserScene(config: Phaser.Types.Core.GameConfig): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    const scene = {
      create(this: Phaser.Scene): void {
        setTimeout(() => {
          this.game.loop.stop();
          resolve(this);
        });
      },
    };
    // oxlint-disable-next-line no-new -- a game starts itself
    new Phaser.Game({ banner: false, audio: { noAudio: true }, ...config, scene });
  });
}
