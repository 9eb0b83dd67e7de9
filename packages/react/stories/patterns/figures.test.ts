import { identify } from 'lifeboard/engine'
import { expect, test } from 'vitest'
import { entryOf } from '../entryOf'
import { figuresOf } from './figures'

test.each([
  ['beehive', { Population: '6', 'Bounding box': '4×3' }],
  [
    'pulsar',
    {
      Population: '48–72',
      'Bounding box': '15×15',
      Period: '3',
      Heat: '42.67',
      Mod: '3',
      Rotor: '64',
      Stator: '24',
      Volatility: '0.73',
      'Strict volatility': '0.73',
    },
  ],
  [
    'glider',
    {
      Population: '5',
      'Bounding box': '3×3',
      Period: '4',
      Speed: 'c/4 diagonal',
      Heat: '4',
      Mod: '2',
    },
  ],
  [
    'gosper-glider-gun',
    { 'Cells at first': '36', 'Box at first': '36×9', Period: '30', Outcome: 'Grows for ever' },
  ],
  // Its ash repeats as a whole, and those figures are not its own.
  ['pi-heptomino', { 'Cells at first': '7', 'Box at first': '3×3', Outcome: 'Settles at 173' }],
  ['diehard', { 'Cells at first': '7', 'Box at first': '8×3', Outcome: 'Dies at 130' }],
])('%s has just the figures that apply to it', (id, figures) => {
  const { rle } = entryOf(id)
  expect(figuresOf(rle, identify(rle))).toEqual(figures)
})
