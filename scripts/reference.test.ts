import { expect, test } from 'vitest'
import { search } from '../.storybook/reference/search.ts'
import { readReference, undocumented } from './reference/index.ts'

const item = (name, doc, members = {}) => ({
  name,
  doc,
  members: Object.entries(members).map(([name, doc]) => ({ name, doc })),
})

test('an item or a member with no words is named', () => {
  const items = [item('Board', 'A board.', { play: 'Starts.', pause: '' }), item('.life-x', '')]
  expect(undocumented(items)).toEqual(['Board.pause', '.life-x'])
})

test('a search puts names first, and keeps only the members that match', () => {
  const items = [
    item('EditCause', 'Such as an undo.'),
    item('Board', 'A board.', { play: 'Starts.', undo: 'Takes back.' }),
    item('UndoButton', 'A button.'),
    item('Point', 'A cell.'),
  ]
  expect(search(items, ' Undo')).toEqual([
    items[2],
    item('Board', 'A board.', { undo: 'Takes back.' }),
    items[0],
  ])
  expect(search(items, 'board.play()')).toEqual([item('Board', 'A board.', { play: 'Starts.' })])
})

test('the reference has every kind of name', { tags: 'slow' }, async () => {
  const items = await readReference()
  const named = (name) => items.find((each) => each.name === name)
  const member = (owner, name) => named(owner).members.find((each) => each.name === name)

  expect(Object.keys(await import('lifeboard')).filter((name) => !named(name))).toEqual([])
  expect(named('LifeError').entries).toEqual(
    expect.arrayContaining(['lifeboard', 'lifeboard/engine']),
  )
  expect(member('LifeBoard', 'defaultSpeed').type).toBe('?: number')
  expect(member('LifeBoard', 'onClick')).toBeUndefined()
  expect(member('Board', 'step').type).toBe('(generations?: number): Promise<void>')
  expect(member('BoardState', 'generation').doc).toBe('The generation on show.')
  expect(member('Labels', 'play').doc).toContain("'Go'")
  expect(named('OpenOptions').entries).toEqual([])
  expect(named('.life-button').kind).toBe('class')
  expect(named('--life-grid').signature).toBe('default: rgb(128 128 128 / 0.18)')
})
