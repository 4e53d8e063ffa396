import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  // The content security policy allows no data: URL, so nothing is inlined.
  build: { outDir: '../../dist/console', emptyOutDir: true, assetsInlineLimit: 0 },
});
