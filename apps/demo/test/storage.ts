import { expect } from 'vitest'
import type { Demo } from './demo'

/** Adds records to the demo's database, and returns all that it then holds. */
export const database = (demo: Demo, records = {}) =>
  demo.page.evaluate(async (records) => {
    const result = (request) =>
      new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)))
    const db: IDBDatabase = await result(indexedDB.open('lifeboard'))
    const store = db.transaction('boards', 'readwrite').objectStore('boards')
    for (const [key, value] of Object.entries(records)) store.put(value, key)
    const [keys, values]: string[][] = await Promise.all(
      [store.getAllKeys(), store.getAll()].map(result),
    )
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]))
  }, records)

/** How many cells each saved board or draft was left with, unless it is empty. */
export const savedPopulations = async (demo) =>
  Object.entries<{ population: number }>((await database(demo)) as never)
    .flatMap(([key, { population }]) => (key.startsWith('head:') && population) || [])
    .sort((a, b) => a - b)

/** Lists a board's earlier versions, and waits until they have these numbers of cells. */
export async function showEarlier(demo: Demo, name, cells: number[]) {
  await demo.panel('Files')
  await demo.press(`Earlier versions of ${name}`)
  const rows = demo.page.locator('.version button')
  await expect.poll(async () => (await rows.allInnerTexts()).map(parseFloat)).toEqual(cells)
  return rows
}

export async function drawThree(demo: Demo) {
  await demo.blank()
  await demo.drag(50, 20, 52, 20)
  await demo.shows({ population: 3 })
  await demo.saved()
  return demo
}

/** Keeps a transaction busy, so that those of every tab wait in line. Returns a function that ends it. */
export async function holdStorage({ page }: Demo) {
  const hold = await page.evaluateHandle(
    () =>
      new Promise<{ released: boolean }>((resolve) => {
        const request = indexedDB.open('lifeboard')
        request.onsuccess = () => {
          const store = request.result.transaction('boards', 'readwrite').objectStore('boards')
          const hold = { released: false }
          const keepBusy = () => {
            if (!hold.released) store.count().onsuccess = keepBusy
          }
          keepBusy()
          resolve(hold)
        }
      }),
  )
  return () => hold.evaluate((hold) => void (hold.released = true))
}
