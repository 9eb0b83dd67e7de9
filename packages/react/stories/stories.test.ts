import * as lifeboard from 'lifeboard'
import { catalog, categories } from 'lifeboard/catalog'
import { expect, test } from 'vitest'
import * as controlStories from '../src/controls/controls.stories'
import { entryOf } from './entryOf'
import { factsOf, speedOf } from './patterns/facts'

test.each(categories)(
  'the $name chapter has a story for each of its patterns',
  async (category) => {
    const { default: meta, ...stories } = await import(`./patterns/${category.name}.stories.tsx`)
    const shown = Object.values(stories).map((story) => story.parameters.pattern.id)
    const wanted = catalog.filter((entry) => entry.category === category.id).map(({ id }) => id)
    expect(meta.title).toBe(`Patterns/${category.name}`)
    expect(shown.sort()).toEqual(wanted.sort())
  },
)

test('each control has a story', () => {
  const controls = Object.keys(import.meta.glob('../src/controls/*.tsx'))
    .map((file) => /(\w+)\.tsx$/.exec(file)![1])
    .filter((name) => name in lifeboard)
  expect(controls).toContain('PlayButton')
  expect(controls.filter((name) => !(name in controlStories))).toEqual([])
})

test.each([
  ['glider', 'c/4 diagonal'],
  ['lwss', 'c/2 orthogonal'],
  ['weekender', '2c/7 orthogonal'],
  ['ten-cell-infinite-growth', 'c/12 diagonal'],
  ['pulsar', undefined],
])('the speed of %s is %s', (id, speed) => {
  expect(speedOf(entryOf(id))).toBe(speed)
})

test('only known facts are listed', () => {
  expect(Object.fromEntries(factsOf(entryOf('rabbits')))).toEqual({
    Size: '7×3',
    Lifespan: '17,331 generations',
    Discovered: 'Andrew Trevorrow, 1986',
  })
})
