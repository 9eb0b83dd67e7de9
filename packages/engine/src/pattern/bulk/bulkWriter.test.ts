import fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatPattern, parsePattern, randomSoup } from '../../index'
import { CellWriter } from '../cellWriter'
import { cellsOf } from '../tree'
import { BulkWriter } from './bulkWriter'

test('in any order, at any distance and over many batches, it stores the same cells, and each square once', () => {
  const runs = fc.constantFrom(20, 600, 5000, 2 ** 29, 2 ** 31).chain((most) => {
    const place = fc.integer({ min: -most, max: most })
    const run = fc.tuple(place, place, fc.constantFrom(1, 1, 3, 300), fc.constantFrom(1, 1, 2, 5))
    return fc.array(run, { maxLength: 60, size: 'max' })
  })
  fc.assert(
    fc.property(runs, fc.nat(40), (runs, batch) => {
      const [bulk, plain] = [new BulkWriter(0, batch + 1), new CellWriter()].map((writer) => {
        for (const each of runs) writer.run(...each)
        return writer.finish()
      })
      expect([...cellsOf(bulk)].join(' ')).toBe([...cellsOf(plain)].join(' '))
      expect([bulk.population, bulk.bounds]).toEqual([plain.population, plain.bounds])
      const squares = `${bulk.nodes.join()},`.match(/([^,]+,){4}/g)!
      expect(new Set(squares).size).toBe(squares.length)
    }),
    { seed: 1, numRuns: 15 },
  )
})

test('a long, sparse RLE reads back as it was written', () => {
  const soup = randomSoup({ width: 3000, height: 3000, density: 0.005, seed: 1 })
  const text = formatPattern(soup)
  expect(text.length).toBeGreaterThan(2 ** 17)
  const pattern = parsePattern(text)
  expect(formatPattern(pattern) === text).toBe(true)
  expect(pattern.population).toBe(soup.population)
})

test('a cell that is written twice is counted once', () => {
  const writer = new BulkWriter(0)
  writer.run(0, 0, 5)
  writer.run(4, 0, 2)
  expect(writer.finish().population).toBe(6)
})
