// Each test fixes one order of events between a tab that saves a record and a tab that changes it.
import { expect, test } from 'vitest'
import { serveDemo, type Demo } from './demo'
import { drawThree, holdStorage, savedPopulations } from './storage'

const profile = serveDemo()

/** The owner has drawn a board. Unless it `hears`, it learns nothing of what the other tab does. */
async function twoTabs({ hears }) {
  const browser = await profile()
  if (hears) await browser.context.clock.install()
  else
    await browser.context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}))
  return { owner: await drawThree(await browser.visit()), other: await browser.visit() }
}

const says = (demo: Demo, words) => expect.poll(() => demo.text('.save-status')).toBe(words)

/** A tab reads the list again when it gets the focus. */
const refresh = (demo: Demo) => demo.page.evaluate(() => dispatchEvent(new Event('focus')))

test(
  'a save that was waiting when its record was deleted does not say "Saved"',
  { tags: 'smoke' },
  async () => {
    const { owner, other } = await twoTabs({ hears: true })
    const { clock } = owner.page
    await clock.pauseAt(Date.now() + 3_600_000)
    await owner.field('Colours').selectOption('age')
    await says(owner, 'Saving')
    await other.delete('Untitled')
    await says(owner, 'Not saved')
    await clock.fastForward(60_000)
    expect(await savedPopulations(owner)).toEqual([])
    expect(await owner.text('.save-status')).toBe('Not saved')
  },
)

test('an edit undoes no rename that its tab has yet to hear of', async () => {
  const { owner, other } = await twoTabs({ hears: false })
  await other.rename('Untitled', 'Row')
  await other.lists(['Row'])
  await owner.click(60, 30)
  await expect.poll(() => savedPopulations(owner)).toEqual([4])
  await owner.saved()
  await owner.lists(['Row'])
})

test('an edit that crosses a delete is kept, in one record', async () => {
  const { owner, other } = await twoTabs({ hears: false })
  const release = await holdStorage(other)
  await other.delete('Untitled')
  await refresh(owner)
  await owner.click(60, 30)
  await owner.shows({ population: 4 })
  await release()
  await owner.saved()
  await owner.click(62, 30)
  await expect.poll(() => savedPopulations(owner)).toEqual([5])
  await owner.lists(['Untitled'])
})

test('a record that is deleted while the list is read is not called unreadable', async () => {
  const { owner, other } = await twoTabs({ hears: false })
  await other.lists(['Untitled'])
  await owner.lists(['Untitled'])
  await owner.saved()
  const release = await holdStorage(other)
  await refresh(owner)
  await other.delete('Untitled')
  await release()
  await expect.poll(() => savedPopulations(owner)).toEqual([])
  await expect.poll(() => owner.text('.panel')).not.toContain('unknown format')
})
