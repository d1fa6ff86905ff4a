import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  // rehype-katex would bring an older KaTeX, whose class names the current style sheet no longer has.
  resolve: { dedupe: ['katex'] },
  // Only the API's reference, which is loaded when it is opened, comes near the limit.
  build: { outDir: '../../dist/web', emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 2000 },
});
