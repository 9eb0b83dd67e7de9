import { chromiumPath } from '../chromium.ts'
import { launchChromiumTab } from './chromium.ts'
import { firefoxPath, launchFirefox } from './firefox.ts'
import type { Tab } from './tab.ts'
import { hasWebKit, launchWebKit } from './webkit.ts'

export interface Browser {
  name: string
  found: boolean
  howToGet: string
  /** All that is not for 127.0.0.1 goes to the proxy. */
  launch(proxy: URL): Promise<Tab>
}

export const BROWSERS: Browser[] = [
  {
    name: 'Chromium',
    found: chromiumPath !== undefined,
    howToGet: '`apt-get install chromium` or `npx playwright install chromium`, or set CHROME_BIN',
    launch: launchChromiumTab,
  },
  {
    name: 'Firefox',
    found: firefoxPath !== undefined,
    howToGet: '`apt-get install firefox-esr`, or put `firefox` on the PATH',
    launch: launchFirefox,
  },
  {
    name: 'WebKit',
    found: hasWebKit,
    howToGet: '`apt-get install webkit2gtk-driver xvfb xauth`',
    launch: launchWebKit,
  },
]
