import { JSDOM } from 'jsdom'
import { expect, test } from 'vitest'
import { parsePattern } from '../formats/parsePattern'
import { randomSoup } from '../formats/randomSoup'
import { createPattern } from '../formats/createPattern'
import { contrast, rgbOf, USUAL_GROUNDS } from './legible'
import { patternToSvg } from './patternToSvg'
import { statePalette } from './statePalette'

/** Reads it as a strict XML file, so that any fault in the markup throws. */
const read = (...args) =>
  new JSDOM(patternToSvg(...args), { contentType: 'image/svg+xml' }).window.document.documentElement
const pathsIn = (svg, ...names) =>
  [...svg.querySelectorAll('path')].map((path) => names.map((name) => path.getAttribute(name)))

test('a pattern is drawn in runs, with a margin, in the colour of the text around it', () => {
  expect(patternToSvg('3o$o!')).toBe(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 4" fill="currentColor" aria-hidden="true">' +
      '<path d="M1 1h3v1h-3zM1 2h1v1h-1z"/></svg>',
  )
  expect(read('x = 0, y = 0\n!').getAttribute('viewBox')).toBe('0 0 2 2')
})

test('dying states fade, one by one', () => {
  const svg = read('x = 4, y = 1, rule = 345/2/4\nA2BC!', { colors: { dying: 'red' } })
  expect(pathsIn(svg, 'd', 'fill', 'opacity')).toEqual([
    ['M1 1h1v1h-1z', null, null],
    ['M2 1h2v1h-2z', 'red', '1'],
    ['M4 1h1v1h-1z', 'red', '0.575'],
  ])
})

test('a region far from the origin is cut out, at a size and on a background', () => {
  const region = { x: 10 ** 15 + 1, y: -1, width: 4, height: 3 }
  const colors = { background: '#fff', cell: '#123' }
  const svg = read(`#CXRLE Pos=${10 ** 15},0\n9o!`, { region, width: 40, height: 30, colors })
  expect(['viewBox', 'width', 'height', 'fill'].map((name) => svg.getAttribute(name))).toEqual([
    '0 0 4 3',
    '40',
    '30',
    '#123',
  ])
  expect(svg.querySelector('rect').getAttribute('fill')).toBe('#fff')
  expect(pathsIn(svg, 'd')).toEqual([['M0 1h4v1h-4z']])
})

test('a look gives each cell its own outline and colour', () => {
  const color = (x) => (x === 1 ? 'teal' : undefined)
  expect(pathsIn(read('2o!', { look: { gap: 0.2, color } }), 'd', 'fill')).toEqual([
    ['M1 1m0.1 0.1h0.8v0.8h-0.8v-0.8z', null],
    ['M2 1m0.1 0.1h0.8v0.8h-0.8v-0.8z', 'teal'],
  ])
  expect(patternToSvg('o!', { look: { shape: 'circle', gap: 0 } }).match(/a0.5 /g)).toHaveLength(4)
})

test('names and colours stay text', () => {
  const nasty = '"><script>&</script>'
  const pattern = { ...parsePattern('2o!'), name: `${nasty}\0\ud800\uffff` }
  const look = { color: () => nasty }
  const svg = read(pattern, { colors: { background: nasty, cell: nasty }, look })
  expect([...svg.querySelectorAll('*')].map(({ tagName }) => tagName)).toEqual([
    'title',
    'rect',
    'path',
  ])
  expect([svg.textContent, svg.getAttribute('fill')]).toEqual([nasty, nasty])
})

test('billions of cells are scaled down, at any resolution', () => {
  const levels = Array.from({ length: 27 }, (_, n) => `${n + 4} ${`${n + 1} `.repeat(4)}`)
  const huge = parsePattern(['[M2]', '**$**$', ...levels].join('\n'))
  expect(huge.population).toBeGreaterThan(10 ** 16)
  expect(read(huge).getAttribute('viewBox')).toBe('0 0 130 130')
  expect(read(huge, { resolution: Infinity }).getAttribute('viewBox')).toBe('0 0 1026 1026')
})

test('scaling down keeps stragglers, in their places in the region', () => {
  const region = { x: -1024, y: 0, width: 4096, height: 2048 }
  const svg = read('o2047bo!', { region, resolution: 4 })
  expect(svg.getAttribute('viewBox')).toBe('0 0 4 2')
  expect(pathsIn(svg, 'd')).toEqual([['M1 0h1v1h-1zM3 0h1v1h-1z']])
  expect(pathsIn(read('o!', { region, resolution: 4 }), 'd')).toEqual([['M1 0h1v1h-1z']])
})

test('an infinite resolution keeps every cell', () => {
  const soup = randomSoup({ width: 600, height: 40, seed: 1 })
  const runs = [...patternToSvg(soup, { resolution: Infinity }).matchAll(/h(\d+)/g)]
  expect(runs.reduce((sum, [, length]) => sum + Number(length), 0)).toBe(soup.population)
})

test.each([
  [{ width: -1 }, 'width'],
  [{ resolution: 0 }, 'resolution'],
  [{ region: { x: 0, y: 0, width: 0, height: 1 } }, "region's width"],
  [{ look: { shape: 'star' } }, 'square, rounded, circle'],
  [{ look: { gap: 2 } }, 'from 0 to 0.9'],
  [{ look: { color: 'red' } }, 'function'],
])('%j is refused', (options, cause) => {
  expect(() => patternToSvg('o!', options)).toThrow(cause)
})

test('a hexagonal rule has hexagons, each row half a cell left of the last', () => {
  const svg = read('x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!')
  const [[d]] = pathsIn(svg, 'd')
  const ring = [...d.matchAll(/M(\S+) ([^m]+)/g)].map(([, x, y]) => [+x + 0.5, +y + 0.5])
  const [x, y, width, height] = svg.getAttribute('viewBox').split(' ').map(Number)
  const distances = ring.map((at) => Math.hypot(at[0] - x - width / 2, at[1] - y - height / 2))
  expect(distances.map((distance) => distance.toFixed(1))).toEqual(Array(6).fill('1.0'))
  expect([width, d.match(/l/g).length]).toEqual([5, 30])
})

const YELLOW_AND_NAVY = createPattern({ rows: [[5, 2, 4]], rule: 'LifeHistory', marks: true })

test.each([
  ['#fff', [false, true, true]],
  ['#000000', [true, false, true]],
  [undefined, [false, false, true]],
])('on %s, a customary colour changes only if it would not show', (background, kept) => {
  const fills = pathsIn(read(YELLOW_AND_NAVY, { colors: { background } }), 'fill').flat()
  expect(['#ffff00', '#000080', '#ff0000'].map((own, at) => own === fills[at])).toEqual(kept)
  for (const ground of background ? [rgbOf(background)] : USUAL_GROUNDS)
    for (const fill of fills) expect(contrast(rgbOf(fill), ground)).toBeGreaterThan(1.3)
})

test('scaled down, states keep their colours', () => {
  const svg = read('x = 1001, y = 1, rule = WireWorld\nCA998.C!', { resolution: 8 })
  expect(pathsIn(svg, 'fill').flat()).toEqual(['#2563eb', '#d99e0b'])
})

test('a palette has a colour for every state', () => {
  expect(statePalette('o!')).toEqual(['#ffffff', '#000000'])
  expect(statePalette(YELLOW_AND_NAVY)[4]).toBe('#ff0000')
  expect(statePalette('x = 1, y = 1, rule = /2/256\nA!', { dying: '#f00' })).toMatchObject({
    length: 256,
    2: '#ff0000',
    255: '#ffd8d8',
  })
  expect(() => statePalette('o!', { cell: 'teal' })).toThrow('not teal')
})
