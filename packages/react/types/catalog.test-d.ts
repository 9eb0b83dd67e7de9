import type { BoardOptions, CatalogEntry as BoardEntry } from 'lifeboard'
import {
  catalog,
  categories,
  landmarks,
  rulePresets,
  type CatalogEntry,
  type CategoryId,
} from 'lifeboard/catalog'
import { expectTypeOf, test } from 'vitest'

test('the lists and their entries cannot be changed', () => {
  expectTypeOf(catalog).toEqualTypeOf<readonly Readonly<CatalogEntry>[]>()
  // @ts-expect-error Sort a copy.
  landmarks.sort()
})

test('an entry has a known category, and perhaps a period', () => {
  expectTypeOf([catalog[0].category, categories[0].id]).toEqualTypeOf<CategoryId[]>()
  expectTypeOf<string>().not.toExtend<CategoryId>()
  expectTypeOf(catalog[0].period).toEqualTypeOf<number | undefined>()
})

test('what the catalogue holds fits a board', () => {
  const { rle, rule, speed, view } = rulePresets[0]
  expectTypeOf({ pattern: rle, rule, speed, defaultView: view }).toExtend<BoardOptions>()
  expectTypeOf<CatalogEntry>().toEqualTypeOf<BoardEntry>()
  expectTypeOf(landmarks[0]).toExtend<CatalogEntry>()
})
