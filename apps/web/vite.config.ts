import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  // rehype-katex would bring an older KaTeX, whose class names the current style sheet no longer has.
  resolve: { dedupe: ['katex'] },
  build: { outDir: '../../dist/web', emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 800 },
});
