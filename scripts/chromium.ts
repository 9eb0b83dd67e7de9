import { existsSync } from 'node:fs'
import { chromium, type Browser, type LaunchOptions } from 'playwright'
import { onPath } from './onPath.ts'

/** Chromium from `CHROME_BIN`, or else the PATH or Playwright's cache. */
export const chromiumPath: string | undefined = (
  process.env.CHROME_BIN
    ? [process.env.CHROME_BIN]
    : [onPath('chromium', 'chromium-browser', 'google-chrome'), chromium.executablePath()]
).find((path) => path && existsSync(path))

export const launchOptions: LaunchOptions = {
  executablePath: chromiumPath,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    // Even so, it looks for its maker's servers.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ],
}

export const launchChromium = (): Promise<Browser> => chromium.launch(launchOptions)
