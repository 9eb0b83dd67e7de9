// The program that search.ts times: one hunter, on one thread.
import { finish } from '@engine/pattern'
import { createHunter } from '@engine/search'

const [seed, count] = process.argv.slice(2)
finish(createHunter({ seed }).haul(0, Number(count)))
