import { afterEach, expect, test, vi } from 'vitest'
import { zip } from './test/zip'

const FAMILIES = '../rules/families'
const rleFor = (rule: string, cells = '3o') => `x = 3, y = 1, rule = ${rule}\n${cells}!`
const ownTable = (name: string) =>
  `@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n`

afterEach(() => vi.doUnmock(FAMILIES))

/** The engine as a new page has it, which has fetched nothing. */
function freshEngine() {
  vi.resetModules()
  return import('../index')
}

async function outcomeOf(read) {
  try {
    const { cells, ...info } = await read()
    return { ...info, cells: [...cells()] }
  } catch (error) {
    return { ...(error as object), message: (error as Error).message }
  }
}

test.each([
  ['3o!'],
  [rleFor('B2/S/3:T9,9', 'ABA')],
  [rleFor('B3/S23:T0,9')],
  [rleFor('WireWorld', 'ABC')],
  [rleFor('B03/S23')],
  [rleFor('W30')],
  [rleFor('R2,C2,M0,S2..3,B3..3,NM')],
  [rleFor('LifeHistory', 'ABC')],
  [rleFor('LifeHistory', 'ABC'), { marks: false }],
  [rleFor('WireWorld', 'ABX')],
  [rleFor('Flock', 'opo')],
  [rleFor('Flock:T', '3o')],
  [rleFor('highlife', 'AB'), { ruleFiles: [ownTable('HighLife')] }],
  [rleFor('HighLife', 'AB'), { ruleFiles: [ownTable('HighLife')] }],
  [`${rleFor('HighLife', 'AB')}\n${ownTable('HighLife')}`],
  [rleFor('Life'), { ruleFiles: 'none' as never }],
  [rleFor('B9/S23')],
  [rleFor('Unheard')],
  [`> Look:\n> ${rleFor('WireWorld', '> ABC')}`],
  ['#C rule: Langtons Ant\n3o!'],
  ['#C rule: Unheard\n3o!'],
])('the first file read, %j, gives what parsePattern does', async (text, options?) => {
  const { parsePattern, readPattern } = await freshEngine()
  expect(await outcomeOf(() => readPattern(Buffer.from(text), options))).toEqual(
    await outcomeOf(() => parsePattern(text, options)),
  )
})

test('a failed download is a LifeError, and holds up no file of Life’s family', async () => {
  const { readPattern } = await freshEngine()
  vi.doMock(FAMILIES, () => Promise.reject(new TypeError('Failed to fetch')))
  const read = (rule: string) => readPattern(Buffer.from(rleFor(rule)))
  await expect(read('WireWorld')).rejects.toMatchObject({ code: 'runner-failed' })
  for (const rule of ['Life', 'B2/S/3', 'B2-a/S12', 'B2/S34H:T9,9'])
    expect((await read(rule)).population).toBe(3)
  const zipped = zip({ 'a.rle': rleFor('HighLife'), 'Other.rule': ownTable('Other') })
  expect((await readPattern(zipped)).rule).toBe('B36/S23')
  const commented = await readPattern(Buffer.from('#C Runs in WireWorld\n3o!'))
  expect(commented.warnings).toEqual([expect.stringContaining('only in a comment')])
  await expect(readPattern(Buffer.from(rleFor('Life', 'o?o')))).rejects.toMatchObject({
    code: 'bad-pattern',
  })
})

test('a caller that has the families fetches nothing', async () => {
  await freshEngine()
  const { parseFile, readText } = await import('.')
  const { everyFamily: families } = await import('../rules')
  vi.doMock(FAMILIES, () => Promise.reject(new TypeError('Failed to fetch')))
  const file = zip({ 'a.rle': rleFor('Mine', 'AB'), 'Mine.rule': ownTable('Mine') })
  const text = `${rleFor('Mine', 'AB')}\n${ownTable('Mine')}`
  for (const reading of [parseFile(file, { families }), readText(text, { families })])
    expect(await reading).toMatchObject({ rule: 'Mine', tree: { population: 2 } })
})
