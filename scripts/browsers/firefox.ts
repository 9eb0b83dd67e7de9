import { readFileSync, writeFileSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { onPath } from '../onPath.ts'
import { startProgram, temporaryHome } from './program.ts'
import type { Tab } from './tab.ts'
import { webDriverTab } from './webDriver.ts'

export const firefoxPath = onPath('firefox-esr', 'firefox')

/** Telemetry, updates, captive portals, and all else that Firefox would ask for by itself. */
const QUIET = {
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  'telemetry.fog.test.localhost_port': -1,
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'browser.safebrowsing.update.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'network.dns.disablePrefetch': true,
  'browser.region.network.url': '',
  'browser.newtabpage.enabled': false,
  'browser.newtab.preload': false,
  'browser.topsites.contile.enabled': false,
  'browser.startup.page': 0,
  'dom.push.connection.enabled': false,
}

export async function launchFirefox(proxy: URL): Promise<Tab> {
  const home = temporaryHome()
  const preferences = {
    ...QUIET,
    'marionette.port': 0,
    'network.proxy.type': 1,
    'network.proxy.http': proxy.hostname,
    'network.proxy.http_port': Number(proxy.port),
    'network.proxy.ssl': proxy.hostname,
    'network.proxy.ssl_port': Number(proxy.port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'dom.security.https_first': false,
    'ui.prefersReducedMotion': 1,
  }
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  )
  writeFileSync(join(home, 'user.js'), lines.join('\n'))
  const [send, stop] = await startProgram(
    [`${firefoxPath}`, '--headless', '--marionette', '--no-remote', '--profile', home],
    // A release build otherwise ignores `services.settings.server`.
    { HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', MOZ_CRASHREPORTER_DISABLE: '1' },
    async () => {
      const send = marionette(Number(readFileSync(join(home, 'MarionetteActivePort'), 'utf8')))
      await send('NewSession', {})
      return send
    },
  )
  return webDriverTab(send, stop)
}

/** Marionette is WebDriver over a socket. Each message is its length, a colon, and JSON. */
function marionette(port: number): (command: string, parameters: object) => Promise<unknown> {
  const waiting = new Map<number, (error: { message: string } | null, value?: unknown) => void>()
  let received = Buffer.alloc(0)
  const socket = connect(port, '127.0.0.1').setNoDelay()
  const failAll = (error: Error): void => waiting.forEach((answer) => answer(error))
  socket.on('error', failAll).on('close', () => failAll(new Error('Firefox has gone.')))
  socket.on('data', (bytes) => {
    received = Buffer.concat([received, bytes])
    for (let colon; (colon = received.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(received.toString('utf8', 0, colon))
      if (received.length < end) return
      const message = JSON.parse(received.toString('utf8', colon + 1, end))
      received = received.subarray(end)
      // The greeting is no array, and answers nothing.
      const { 1: id, 2: error, 3: result } = message
      waiting.get(id)?.(error, result?.value)
    }
  })
  return (command, parameters) =>
    new Promise((resolve, reject) => {
      const id = waiting.size
      waiting.set(id, (error, value) => (error ? reject(new Error(error.message)) : resolve(value)))
      const message = JSON.stringify([0, id, `WebDriver:${command}`, parameters])
      socket.write(`${Buffer.byteLength(message)}:${message}`)
    })
}
