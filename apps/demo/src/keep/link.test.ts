import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { createBoard } from 'lifeboard'
import { catalog } from 'lifeboard/catalog'
import {
  createPattern,
  createUniverse,
  formatPattern,
  parsePattern,
  randomSoup,
} from 'lifeboard/engine'
import { expect, onTestFinished, test } from 'vitest'
import { decodeLink, linkIn } from './link'
import { fragmentFor } from './share'
import { applySnapshot } from './snapshot'

const FIXTURE = readFileSync(new URL('fixtures/link-1.txt', import.meta.url), 'utf8').trim()
const linkTo = (json) => `#board=1.${gzipSync(json).toString('base64url')}`

function boardWith(pattern?) {
  const board = createBoard({ pattern })
  onTestFinished(board.dispose)
  return board
}

function gunAfter(generations) {
  const pattern = catalog.find(({ id }) => id === 'gosper-glider-gun')!.rle
  const universe = createUniverse({ pattern })
  universe.step(generations)
  return universe.toPattern()
}

test.each([
  ['an empty plane', undefined],
  ['an empty Klein bottle', '#CXRLE Gen=7\nx = 0, y = 0, rule = B36/S23:K9*,7\n!'],
  ['a shifted torus', '#CXRLE Pos=-4,1\nx = 3, y = 1, rule = B3/S23:T10+2,8\n3o!'],
  ['many states', 'x = 4, y = 1, rule = 345/2/200\nABpAwC!'],
  ['a far place', '#CXRLE Pos=-4000000000000001,77 Gen=9000000000000001\n#N Né ☃\nbo$2bo$3o!'],
  ['a hundred billion cells', gunAfter(1e12)],
])('a link holds %s exactly', async (_, pattern) => {
  const [sender, receiver] = [boardWith(pattern), boardWith('o!')]
  await sender.getPattern()
  sender.setCamera({ x: 1.25, y: 2.1, zoom: 1 / 0.3 })
  sender.setColorMode('change')
  await applySnapshot(receiver, await decodeLink((await fragmentFor(sender))!))

  expect(await receiver.getText('macrocell')).toBe(await sender.getText('macrocell'))
  const { rule, grid, generation, bounds, camera, colorMode } = sender.getState()
  expect(receiver.getState()).toMatchObject({ rule, grid, generation, bounds, camera, colorMode })
  expect(receiver.getState().warnings).toEqual([])
})

test.each(['B2o/S2m34H', 'B45/S345L', 'B3/S23|B24/S3', 'Critters', 'W45'])(
  'under %s, a link from an odd generation has the same future',
  async (rule) => {
    const soup = randomSoup({ width: 9, height: 9, seed: 1 })
    const cells = [...soup.cells()].map(([x, y]) => [x + 1, y])
    for (const grid of ['', ':T10,12', ':P11,9']) {
      const sender = boardWith(createPattern({ cells, rule: rule + grid }))
      const receiver = boardWith()
      await sender.step()
      await applySnapshot(receiver, await decodeLink((await fragmentFor(sender))!))
      await Promise.all([sender.step(2), receiver.step(2)])

      expect(sender.getState().population).toBeGreaterThan(0)
      expect(await receiver.getText('macrocell')).toBe(await sender.getText('macrocell'))
      expect(receiver.getState().warnings).toEqual([])
    }
  },
)

test('a large soup gets no link', async () => {
  const soup = randomSoup({ width: 700, height: 700, seed: 1 })
  expect(await fragmentFor(boardWith(soup))).toBeNull()
})

test('a link of version 1 opens', async () => {
  const { cells, ...view } = await decodeLink(FIXTURE)
  expect(view).toEqual({ camera: { x: 4.5, y: 4.5, zoom: 20 }, colorMode: 'mono' })
  expect(formatPattern(parsePattern(cells))).toBe(
    '#CXRLE Pos=-12,-7 Gen=12\n#N Glider\nx = 3, y = 3, rule = B3/S23:T30,20\nbo$2bo$3o!\n',
  )
})

test('every truncation of a link is refused', async () => {
  for (let length = '#board='.length; length < FIXTURE.length; length++) {
    await expect(decodeLink(FIXTURE.slice(0, length))).rejects.toThrow('damaged')
  }
})

test('no changed character gives another board', async () => {
  const sound = await decodeLink(FIXTURE)
  for (let at = '#board=1.'.length; at < FIXTURE.length; at++) {
    const changed = FIXTURE.slice(0, at) + (FIXTURE[at] === 'A' ? 'B' : 'A') + FIXTURE.slice(at + 1)
    expect([sound, 'refused']).toContainEqual(await decodeLink(changed).catch(() => 'refused'))
  }
})

const SOUND = { cells: 'o!', camera: { x: 0, y: 0, zoom: 1 }, colorMode: 'mono' }

test.each([
  ['nothing', null],
  ['no cells', { ...SOUND, cells: 5 }],
  ['no zoom', { ...SOUND, camera: { x: 0, y: 0, zoom: 0 } }],
  ['unknown colours', { ...SOUND, colorMode: 'plaid' }],
  ['more than the limit', { ...SOUND, cells: 'o'.repeat(40 * 2 ** 20) }],
])('a link that holds %s is refused', async (_, content) => {
  await expect(decodeLink(linkTo(JSON.stringify(SOUND)))).resolves.toEqual(SOUND)
  await expect(decodeLink(linkTo(JSON.stringify(content)))).rejects.toThrow('damaged')
})

test('an unknown version is refused by number', async () => {
  await expect(decodeLink(FIXTURE.replace('=1.', '=2.'))).rejects.toThrow('version 2')
})

test.each([
  ['https://example.org/life/?a=b#board=1.Ab-_c', '#board=1.Ab-_c'],
  ['  #board=1.Ab\r\n  cd\n', '#board=1.Abcd'],
  ['<https://example.org/#board=1.Ab>', '#board=1.Ab'],
  ['"https://example.org/#board=1.Ab".', '#board=1.Ab'],
  ['https://example.org/#board=1.Ab.', '#board=1.Ab'],
  ['#C https://example.org/#board=1.Ab\n3o!', undefined],
  ['!https://example.org/#board=1.Ab\nOOO', undefined],
  ['3o!', undefined],
])('the link in %j is %s', (text, fragment) => {
  expect(linkIn(text)).toBe(fragment)
})
