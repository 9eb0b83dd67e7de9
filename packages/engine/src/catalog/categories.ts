import type { Category } from './types'

/** The catalogue's categories, in order. */
export const categories: readonly Category[] = [
  { id: 'normal', name: 'Normal', description: 'A single cell, for drawing by hand.' },
  { id: 'stable', name: 'Stable', description: 'Still lifes: shapes that never change.' },
  { id: 'periodic', name: 'Periodic', description: 'Oscillators: shapes that repeat on the spot.' },
  { id: 'methuselah', name: 'Methuselah', description: 'Tiny seeds that take ages to settle.' },
  {
    id: 'glider',
    name: 'Glider',
    description: 'Spaceships: shapes that repeat, and move as they do.',
  },
  { id: 'puffer', name: 'Puffer', description: 'Travellers that leave a trail behind them.' },
  { id: 'fuse', name: 'Fuse', description: 'Lines that burn away from one end.' },
  { id: 'other', name: 'Other', description: 'A gun, a vanishing cat and endless growth.' },
]
