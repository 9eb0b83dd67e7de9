// The built Storybook, as a visitor meets it.
import { preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launchChromium } from '../chromium.ts'
import { root } from '../packages.ts'

const PATIENTLY = { timeout: 30_000 }
let [server, browser] = []

beforeAll(async () => {
  const options = { host: '127.0.0.1', port: 0 }
  server = await preview({
    root,
    configFile: false,
    build: { outDir: 'storybook-static' },
    preview: options,
  })
  browser = await launchChromium()
})
afterAll(() => Promise.all([browser?.close(), server?.close()]))

async function visit(id, args) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } })
  onTestFinished(() => page.close())
  await page.goto(`${server.resolvedUrls.local[0]}?path=/story/${id}&args=${args}`)
  const story = page.frameLocator('#storybook-preview-iframe')
  await story.locator('canvas').waitFor()
  return { page, story }
}

async function type(page, control, text) {
  const field = page.locator(`#control-${control}`)
  await field.click()
  await field.press('Control+a')
  await field.pressSequentially(text, { delay: 300 })
}

/** What Copy would give, which names the rule and the grid. */
async function textOf(page, story) {
  await story.getByRole('button', { name: 'Copy' }).first().click()
  return page.evaluate(() => navigator.clipboard.readText())
}

test('a size and a rule, typed key by key, end on the right board', async () => {
  const { page, story } = await visit(
    'patterns-glider--glider',
    'defaultRunning:!false;defaultRule:Life',
  )
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await type(page, 'columns', '80')
  await type(page, 'rows', '12')
  await type(page, 'defaultRule', 'HighLife')
  await expect.poll(() => textOf(page, story), PATIENTLY).toContain('rule = B36/S23:T80,12')
  expect(await story.locator('.life-readout').innerText()).toContain('Population 5')
  expect(await story.getByRole('alert').count()).toBe(0)
})

test('a visitor is not checked, so a pattern may die out', async () => {
  const { page, story } = await visit(
    'patterns-methuselah--diehard',
    'defaultRunning:!true;defaultSpeed:1000',
  )
  await story.getByText('Population 0').waitFor()
  const frame = page
    .frames()
    .find(
      (each) => each.name() === 'storybook-preview-iframe' || each.url().includes('iframe.html'),
    )
  // Storybook runs a story's checks again when a control changes, and then says how they went.
  const outcome = frame.evaluate(
    () =>
      new Promise((resolve) =>
        __STORYBOOK_ADDONS_CHANNEL__.once('storyFinished', ({ status }) => resolve(status)),
      ),
  )
  await page.getByRole('radio', { name: 'age' }).first().check()
  expect(await outcome).toBe('success')
  expect(await story.locator('.sb-errordisplay').isVisible()).toBe(false)
})
