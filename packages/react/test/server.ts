// Stands in for `#server` in tests that play both the server and the browser.
import { renderToString } from 'react-dom/server'
import { server as code } from '../src/server/code'

export let server: typeof code

export function renderOnServer(element) {
  server = code
  try {
    return renderToString(element)
  } finally {
    server = undefined
  }
}
