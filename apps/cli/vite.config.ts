import { defineConfig } from 'vite';

// One bundle starts far sooner than a tree of modules. Only the native SQLite driver stays outside it.
export default defineConfig({
  ssr: { noExternal: true, external: ['better-sqlite3'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: '../../dist',
    emptyOutDir: true,
    reportCompressedSize: false,
    // Chunks lie beside the entry, so that whichever holds the servers finds the console and the thread next to it.
    rolldownOptions: {
      input: { ullage: 'src/main.ts', 'sqlite-thread': '../backend/src/store/sqlite-thread.js' },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name].js' },
    },
  },
});
