import type { TextureSource, WebGLRenderer } from 'pixi.js';

/** About a millisecond's worth. */
const TEXELS_PER_STRIP = 200_000;

/** Sends one atlas page to the GPU: at once, or in strips over several frames, since a whole page would drop one. */
export class PageUpload {
  private row = 0;

  constructor(private readonly source: TextureSource) {}

  get isDone(): boolean {
    return this.row >= this.source.pixelHeight;
  }

  finish(renderer: WebGLRenderer): void {
    if (renderer.gl.isContextLost()) return;
    if (this.row > 0) return this.sendRows(renderer, Infinity);
    renderer.texture.initSource(this.source);
    this.row = this.source.pixelHeight;
  }

  /** The page must not be drawn until it is done. */
  sendStrip(renderer: WebGLRenderer): void {
    if (renderer.gl.isContextLost()) return;
    if (this.row === 0) this.allocate(renderer);
    this.sendRows(renderer, Math.ceil(TEXELS_PER_STRIP / this.source.pixelWidth));
  }

  /** PixiJS leaves a texture empty if it has no uploader for it. After a lost context it uploads the whole page. */
  private allocate(renderer: WebGLRenderer): void {
    const { source } = this;
    const { uploadMethodId } = source;
    source.uploadMethodId = 'unknown';
    renderer.texture.initSource(source);
    source.uploadMethodId = uploadMethodId;
  }

  private sendRows(renderer: WebGLRenderer, limit: number): void {
    const { gl } = renderer;
    const { source, row } = this;
    const rows = Math.min(limit, source.pixelHeight - row);
    const image = source.resource as ImageBitmap;
    // PixiJS skips a bind that it thinks is in place, and then another texture unit may be the active one.
    renderer.texture.unbind(source);
    renderer.texture.bind(source);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, row);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, image.width, rows, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.pixelStorei(gl.UNPACK_SKIP_ROWS, 0);
    this.row += rows;
    if (this.isDone) source.updateMipmaps();
  }
}
