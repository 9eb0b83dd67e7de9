import { randomSoup } from '@engine/index'
import { createElement as h } from 'react'
import { renderOnServer } from '../../test/server'
import { describe, expect, test } from 'vitest'
import { CellLayer, LifeBackdrop, LifeBoard, PatternPreview } from '../index'

test('with no DOM, a board reserves its size and shows its pattern', () => {
  expect(globalThis.document).toBeUndefined()
  const html = renderOnServer(
    h(LifeBoard, { pattern: '3o$o!', columns: 9, rows: 4, defaultRunning: true }),
  )
  expect(html).toContain('aspect-ratio:9 / 4')
  expect(html).toContain('viewBox="0 0 9 4"')
  expect(html).toContain('d="M3 1h3v1h-3zM3 2h1v1h-1z"')
  expect(renderOnServer(h(LifeBoard))).toContain('aspect-ratio:3 / 2')
})

test('a bad prop is a message on the server too', () => {
  expect(renderOnServer(h(LifeBoard, { rule: '<Lfie>' }))).toContain('&lt;Lfie&gt;')
})

test('a preview reads any format, and is named after its pattern', () => {
  const html = renderOnServer(h(PatternPreview, { pattern: '#N <b>Pair</b>\nx = 2, y = 1\n2o!' }))
  expect(html).toContain('aria-label="&lt;b&gt;Pair&lt;/b&gt;"')
  expect(html).toContain('d="M1 1h2v1h-2z"')
  expect(renderOnServer(h(PatternPreview, { pattern: 'xs4_33' }))).toContain('viewBox="0 0 4 4"')
  expect(renderOnServer(h(PatternPreview, { pattern: 'Hello there' }))).toContain('no pattern')
})

test('a preview of a large pattern is scaled down, and keeps its stragglers', () => {
  const soup = randomSoup({ width: 2000, height: 1000, seed: 1 })
  expect(renderOnServer(h(PatternPreview, { pattern: soup })).length).toBeLessThan(5000)
  const html = renderOnServer(h(PatternPreview, { pattern: 'o1000000bo!' }))
  expect(html.match(/h1v1/g)).toHaveLength(2)
})

test.each([LifeBoard, PatternPreview])('dying states have their own colour', (component) => {
  const html = renderOnServer(h(component, { pattern: 'x = 3, y = 1, rule = 345/2/4\nABC!' }))
  expect(html.match(/fill="var\(--life-dying[^>]*opacity="[\d.]+"/g)).toHaveLength(2)
})

test("a board's look is in the server's picture", () => {
  const look = { shape: 'circle', gap: 0, color: (x) => (x === 4 ? 'teal' : undefined) }
  const html = renderOnServer(h(LifeBoard, { pattern: '2o!', columns: 9, rows: 4, look }))
  expect(html).toMatch(/<path d="M3 1m0.5 0h0a0.5 [^M]*<path fill="teal" d="M4 1m0.5 /)
})

test('a backdrop is hidden from screen readers, and takes no room', () => {
  expect(renderOnServer(h(LifeBackdrop, { text: 'Ada', className: 'mine' }))).toMatch(
    /^<span aria-hidden="true" class="mine" style="position:absolute;[^>]*><canvas /,
  )
})

test.each([LifeBoard, PatternPreview])(
  'a hexagonal rule has hexagons on the server',
  (component) => {
    const html = renderOnServer(h(component, { pattern: 'x = 1, y = 2, rule = B2/S34H\no$o!' }))
    const [above, below] = [...html.matchAll(/M(\S+) ([^m]+)/g)].map(([, x, y]) => [+x, +y])
    expect([below[0] - above[0], below[1] - above[1]]).toEqual([-0.5, 0.875])
  },
)

test('in a sentence, a board on the plane frames its pattern', () => {
  const html = renderOnServer(h(LifeBoard, { as: 'span', pattern: 'bo$2bo$3o!' }))
  expect(html).toContain('viewBox="0 0 5 5"')
})

test('a preview takes a region, a look and colours', () => {
  const html = renderOnServer(
    h(PatternPreview, {
      pattern: '9o!',
      region: { x: 1, y: 0, width: 2, height: 1 },
      look: { shape: 'circle' },
      colors: { cell: 'teal', background: 'ivory' },
    }),
  )
  expect(html).toMatch(/viewBox="0 0 2 1".*style="color:teal;background:ivory"/)
  expect(html.match(/a0.45/g)).toHaveLength(8)
})

/** How many cells a server's picture shows. */
const cellsIn = (html) =>
  [...html.matchAll(/h(\d+)v1|m0 \.208/g)].reduce((sum, [, run = 1]) => sum + Number(run), 0)

const TABLE = '@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n'

describe.each([LifeBoard, PatternPreview])('a server draws the first frame of', (component) => {
  test.each([
    ['LifeHistory', 'x = 3, y = 1, rule = LifeHistory\nABF!'],
    ['Super', 'x = 3, y = 1, rule = LifeSuper\nAIP!'],
    ['WireWorld', 'x = 3, y = 1, rule = WireWorld\nABC!'],
    ['a carried table', `x = 3, y = 1, rule = Still\nABA!\n${TABLE}`],
    ['Larger than Life', 'x = 3, y = 1, rule = R5,C0,M1,S34..58,B34..45,NM\n3o!'],
    ['B0', 'x = 3, y = 1, rule = B03/S23\n3o!'],
    ['Wolfram', 'x = 3, y = 1, rule = W30\n3o!'],
    ['a tube', 'x = 3, y = 1, rule = B3/S23:T0,8\n3o!'],
    ['Life 1.05', '#Life 1.05\n#P 0 0\n***'],
    ['Life 1.06', '#Life 1.06\n0 0\n1 0\n2 0'],
    ['macrocell', '[M2] (golly 4.0)\n#R B3/S23\n***$\n4 0 0 0 1'],
    ['MCell', '#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L 3A'],
    ['a file that speaks of rules', '!Name: Blinker\n!It works in many a rule.\nOOO'],
  ])('%s', (_, pattern) => {
    const html = renderOnServer(h(component, { pattern }))
    expect([cellsIn(html), html.includes('"error"')]).toEqual([3, false])
  })
})

test('a server draws states in their own colours, under a rule that only an option names', () => {
  const html = renderOnServer(
    h(LifeBoard, { rule: 'WireWorld', pattern: 'x = 3, y = 1, rule = WireWorld\nABC!' }),
  )
  expect(new Set(html.match(/fill="#\w+"/g)).size).toBe(3)
  expect(renderOnServer(h(LifeBoard, { rule: 'Bugs', pattern: '3o!' }))).not.toContain('"error"')
})

test("a server draws a script's pastes, and scales a large pattern down", () => {
  expect(cellsIn(renderOnServer(h(LifeBoard, { pattern: '#C [[ PASTE 3o! 5 5 ]]\no!' })))).toBe(4)
  const html = renderOnServer(
    h(LifeBoard, { pattern: randomSoup({ width: 500, height: 500, seed: 1 }) }),
  )
  expect([cellsIn(html) > 1000, html.length < 50_000]).toEqual([true, true])
})

test("a server pastes the states of the board's rule", () => {
  const pattern = '#C [[ PASTE AB$AB! 8 0 ]]\n2o$2o!'
  const named = `#C [[ PASTE AB$AB! 8 0 ]]\nx = 2, y = 2, rule = /2/3\n2o$2o!`
  const picture = (props) => renderOnServer(h(LifeBoard, props)).match(/<svg.*<\/svg>/)[0]
  expect(picture({ pattern, defaultRule: '/2/3' })).toBe(picture({ pattern: named }))
  expect(picture({ pattern })).not.toBe(picture({ pattern: named }))
})

test("the first frame has a script's pastes in view", () => {
  const pattern = '#C [[ PASTE 3o! 100 100 ]]\nx = 0, y = 0\n!'
  expect(renderOnServer(h(LifeBoard, { as: 'span', pattern }))).toContain('M1 1h3')
  expect(renderOnServer(h(LifeBoard, { pattern }))).toContain('M30 31h3')
})

test("a History pattern's overlay lies over its picture", () => {
  const pattern = '#CXRLE Pos=100,100\nx = 9, y = 1, rule = LifeHistory\n3A5.D!'
  const html = renderOnServer(h(LifeBoard, { pattern }, h(CellLayer)))
  const [left, top] = html.match(/role="none"[^>]*viewBox="(\d+) (\d+)/).slice(1)
  expect(html).toContain(`M${108 - left} ${100 - top}h1`)
})
