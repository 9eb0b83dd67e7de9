import { once } from 'node:events'
import { createServer, type AddressInfo } from 'node:net'
import { onPath } from '../onPath.ts'
import { startProgram, temporaryHome } from './program.ts'
import { WINDOW, type Tab } from './tab.ts'
import { PATHS, webDriverTab } from './webDriver.ts'

/** WebKitGTK has no headless mode, so it needs a virtual screen. */
export const hasWebKit = ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => onPath(name))

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export async function launchWebKit(proxy: URL): Promise<Tab> {
  const port = await freePort()
  async function post(path: string, parameters: object): Promise<Record<string, string>> {
    const body = JSON.stringify(parameters)
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method: 'POST', body })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`)
    return value
  }

  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`
  const alwaysMatch = {
    proxy: {
      proxyType: 'manual',
      httpProxy: proxy.host,
      sslProxy: proxy.host,
      noProxy: ['127.0.0.1'],
    },
  }
  const [{ sessionId }, stop] = await startProgram(
    ['xvfb-run', '--auto-servernum', screen, 'WebKitWebDriver', `--port=${port}`],
    // With no graphics card, compositing is done slowly in software.
    { HOME: temporaryHome(), WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
    () => post('session', { capabilities: { alwaysMatch } }),
  )
  return webDriverTab(
    (command, parameters) => post(`session/${sessionId}/${PATHS[command]}`, parameters),
    stop,
  )
}
