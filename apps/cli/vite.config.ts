import { defineConfig } from 'vite';

// One bundle starts far sooner than a tree of modules. Only the native SQLite driver stays outside it.
export default defineConfig({
  ssr: { noExternal: true, external: ['better-sqlite3'] },
  build: {
    ssr: 'src/main.ts',
    target: 'node20',
    outDir: '../../dist',
    emptyOutDir: true,
    reportCompressedSize: false,
    // Chunks lie beside the entry, so that whichever holds the servers finds the console next to it.
    rolldownOptions: { output: { entryFileNames: 'ullage.js', chunkFileNames: '[name].js' } },
  },
});
