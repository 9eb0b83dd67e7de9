// The program that search.ts times on several cores: a search as a user runs it.
import { searchSoups } from '../packages/react/src/search'

const [seed, count, workers] = process.argv.slice(2)
await searchSoups({ seed, count: Number(count), workers: Number(workers) })
