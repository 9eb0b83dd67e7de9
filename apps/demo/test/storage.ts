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

export const savedPopulations = async (demo) =>
  Object.values<{ population?: number }>((await database(demo)) as never)
    .flatMap(({ population }) => population || [])
    .sort((a, b) => a - b)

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
