import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { zip } from '../../engine/src/formats/test/zip'
import { harness, showBoard } from './page'

const open = harness()

const GLIDER = '#N “Gleiter” für 5€\nbo$2bo$3o!'
const inWindows1252 = GLIDER.replace('“', '\x93').replace('”', '\x94').replace('€', '\x80')

// Browsers unpack and decode differently from Node, where the engine's own tests run.
test.each([
  ['a gzip of two members', [gzipSync(GLIDER.slice(0, -5)), gzipSync(GLIDER.slice(-5))]],
  ['a gzip padded with zeros', [gzipSync(GLIDER), Buffer.alloc(512)]],
  ['a zip', [zip({ 'B\x84r.rle': GLIDER, 'B\x94r.rle': 'o!' }, { names: 'latin1' })]],
  ['Windows-1252', [Buffer.from(inWindows1252, 'latin1')]],
])('a board loads %s', async (_, parts) => {
  const page = await open()
  await showBoard(page, {})
  const loaded = await page.evaluate(
    async (bytes) => {
      await board.load(new Blob([Uint8Array.from(bytes)]))
      const { name, population } = await board.getPattern()
      return { name, population }
    },
    [...Buffer.concat(parts)],
  )
  expect(loaded).toEqual({ name: '“Gleiter” für 5€', population: 5 })
})
