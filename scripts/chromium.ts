import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser, type LaunchOptions } from 'playwright'

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  )

/** Chromium from `CHROME_BIN`, or else the PATH or Playwright's cache. */
export const chromiumPath: string | undefined = (
  process.env.CHROME_BIN ? [process.env.CHROME_BIN] : [...onPath, chromium.executablePath()]
).find(existsSync)

export const launchOptions: LaunchOptions = {
  executablePath: chromiumPath,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
}

export const launchChromium = (): Promise<Browser> => chromium.launch(launchOptions)
