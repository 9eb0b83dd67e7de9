import { createUniverse } from '@lifeboard/engine'
import { catalog } from '@lifeboard/engine/catalog'

const universe = createUniverse({ pattern: catalog.find(({ id }) => id === 'acorn')?.rle })
universe.step(5206)
console.log(`${universe.population} cells`)
