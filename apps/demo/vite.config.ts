import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'
import { sourceAliases } from '../../scripts/aliases.ts'

export default defineConfig({
  // Relative addresses let the built site work under any path.
  base: './',
  plugins: [react()],
  // The dev server does not look inside workers, and would reload the page on meeting this.
  optimizeDeps: { include: ['color-rgba', 'omggif'] },
  // Only a module worker can fetch code on demand.
  worker: { format: 'es' },
  resolve: { alias: sourceAliases },
})
