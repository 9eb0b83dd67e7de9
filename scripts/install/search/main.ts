import { searchSoups } from 'lifeboard/search'

const { soups, objects } = await searchSoups({ seed: 'lifeboard', count: 200 })
console.log(`${soups} soups left ${objects[0].count} of ${objects[0].apgcode}`)

const signal = AbortSignal.timeout(500)
await searchSoups({ seed: 'lifeboard', count: Infinity, signal }).catch((reason) =>
  console.log(reason === signal.reason ? 'Stopped' : reason),
)
