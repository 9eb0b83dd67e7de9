import { expect, test } from 'vitest'
import { serveDemo } from './demo'

const profile = serveDemo()

test('names are off at first, and the switch is remembered', async () => {
  const demo = await (await profile()).visit()
  await demo.panel('Analyse')
  await expect
    .poll(() => demo.button('Name objects on the board').getAttribute('aria-pressed'))
    .toBe('false')
  await demo.press('Name objects on the board')
  await demo.has('.life-object-name')
  await demo.reload()
  await demo.has('.life-object-name')
})

test('a row of the census outlines its objects, even with names off', async () => {
  const demo = await (await profile()).visit()
  await demo.panel('Library')
  await demo.press('Open Pulsar')
  await demo.panel('Analyse')
  await demo.press('Census')
  await demo.page.getByRole('row', { name: /Pulsar/ }).hover()
  await demo.has('.life-object-outlines[d^=M]')
  await expect.poll(() => demo.page.locator('.life-object-name').count()).toBe(0)
})
