import { NO_SOUPS } from '@engine/search'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Ledger } from './ledger'

const FIRST = 100
const numbers = (count) => Array.from({ length: count }, (_, at) => FIRST + at)

test('in any order, the total holds each soup before the first gap once, and no other', () => {
  const orders = fc.shuffledSubarray(numbers(12), { minLength: 12 })
  fc.assert(
    fc.property(orders, fc.array(fc.boolean()), (order, looks) => {
      const ledger = new Ledger(FIRST)
      order.forEach((soup, turn) => {
        ledger.add(soup, { ...NO_SOUPS, soups: 1, unsettled: [soup], unsettledCount: 1 })
        const beforeGap = numbers(13).findIndex((each) => !order.slice(0, turn + 1).includes(each))
        if (looks[turn] ?? true) expect(ledger.total().unsettled).toEqual(numbers(beforeGap))
      })
      expect(ledger.total().soups).toBe(12)
    }),
    { seed: 1 },
  )
})
