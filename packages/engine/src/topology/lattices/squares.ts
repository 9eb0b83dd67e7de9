import type { Lattice } from './lattice'

export const SQUARES: Lattice = { name: 'square', slant: [0, 1], tips: [0, 0] }
