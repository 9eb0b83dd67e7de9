import { createUniverse } from '@lifeboard/engine'
import { catalog } from '@lifeboard/engine/catalog'
import { parsePattern } from '@lifeboard/engine/life'

const pattern = parsePattern(catalog.find(({ id }) => id === 'acorn')?.rle ?? '')
const universe = createUniverse({ pattern })
universe.step(5206)
console.log(`${universe.population} cells`)
