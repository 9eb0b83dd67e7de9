import { existsSync } from 'node:fs'
import { chromium, type Browser, type LaunchOptions } from 'playwright'
import { onPath } from './onPath.ts'

/** Chromium from `CHROME_BIN`, or else the PATH or Playwright's cache. */
export const chromiumPath: string | undefined = (
  process.env.CHROME_BIN
    ? [process.env.CHROME_BIN]
    : [onPath('chromium', 'chromium-browser', 'google-chrome'), chromium.executablePath()]
).find((path) => path && existsSync(path))

const DISABLED_FEATURES = [
  // The address bar's popups, which cost each new window more than its page does.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  // This list replaces Playwright's, and these are what it needs.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'PaintHolding',
  'ThirdPartyStoragePartitioning',
  'OptimizationHints',
  'MediaRouter',
]

export const launchOptions: LaunchOptions = {
  executablePath: chromiumPath,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    // Even so, it looks for its maker's servers.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    // Headless, it only emulates one, at a cost that tests can do without.
    ...(process.env.VITEST ? ['--disable-gpu'] : []),
    `--disable-features=${DISABLED_FEATURES.join()}`,
  ],
}

export const launchChromium = (): Promise<Browser> => chromium.launch(launchOptions)
