import { chromium, type Frame } from 'playwright'
import { launchOptions } from '../chromium.ts'
import { WINDOW, type Tab } from './tab.ts'

/** With none of the permissions that its other tests grant. */
export async function launchChromiumTab(proxy: URL): Promise<Tab> {
  const browser = await chromium.launch({
    ...launchOptions,
    proxy: { server: proxy.href, bypass: '127.0.0.1' },
  })
  const page = await browser.newPage({ viewport: WINDOW })
  const { mouse } = page
  let frame: Frame = page.mainFrame()
  return {
    goto: (url) => (frame = page.mainFrame()).goto(url),
    reload: () => page.reload(),
    enterFrame: async () => ([frame] = frame.childFrames()),
    evaluate: (run, ...args) => frame.evaluate(`(${run})(...${JSON.stringify(args)})`),
    async drag(from, to) {
      await mouse.move(...from)
      await mouse.down()
      await mouse.move(...to)
      await mouse.up()
    },
    control: (letter) => page.keyboard.press(`Control+${letter}`),
    close: () => browser.close(),
  }
}
