import type { Plugin } from 'vite'

/**
 * Node 20's TextDecoder takes Windows-1252 for Latin-1, which lacks curly quotes, dashes and €. So
 * ensure-string is built in, and given one that follows the standard. In a browser that is the browser's own.
 */
export const standardDecoder: Plugin = {
  name: 'standard-decoder',
  transform: {
    filter: { id: /ensure-string/ },
    handler: (code) => `import { TextDecoder } from '@exodus/bytes/encoding-browser.js'\n${code}`,
  },
}
