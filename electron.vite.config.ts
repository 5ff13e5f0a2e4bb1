import { join } from 'node:path';
import { defineConfig } from 'electron-vite';
import { BUNDLE_LICENCES } from './tools/bake/licences.ts';
import { MINIFY } from './tools/bake/minify.ts';
import { ROOT } from './tools/paths.ts';

// Paths are absolute because the `farfall` command builds from whatever folder it is called in.
const at = (path: string): string => join(ROOT, path);

export default defineConfig({
  main: {
    build: {
      outDir: at('out/main'),
      license: { fileName: BUNDLE_LICENCES },
      externalizeDeps: false,
      lib: { entry: at('src/main/index.ts'), formats: ['es'] },
    },
  },
  preload: {
    build: {
      outDir: at('out/preload'),
      externalizeDeps: false,
      // A sandboxed preload must be CommonJS.
      rolldownOptions: {
        input: at('src/preload/index.ts'),
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: at('src/renderer'),
    build: {
      outDir: at('out/renderer'),
      license: { fileName: BUNDLE_LICENCES },
      minify: true,
      // It is read from disk, so one large script costs nothing.
      chunkSizeWarningLimit: 2000,
      assetsInlineLimit: 0,
      rolldownOptions: { input: at('src/renderer/index.html'), output: { minify: MINIFY } },
    },
  },
});
