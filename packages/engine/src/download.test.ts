import { expect, test } from 'vitest'
import { once } from './download'

test('a download is kept, and one that failed is tried again', async () => {
  let online = false
  const load = once(async () => (online ? {} : Promise.reject(new TypeError('Failed to fetch'))))
  await expect(load()).rejects.toMatchObject({
    code: 'runner-failed',
    message: expect.stringContaining('could not be downloaded'),
  })
  online = true
  const module = await load()
  online = false
  expect(await load()).toBe(module)
})
