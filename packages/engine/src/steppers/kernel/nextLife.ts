/**
 * Life's circuit for a word of cells, written out so that its wires stay in registers. Each of the
 * three rows comes as the two bits of its sums: a cell, plus those on its left and right.
 */
export function nextLife(
  cells: number,
  aboveOnes: number,
  aboveTwos: number,
  rowOnes: number,
  rowTwos: number,
  belowOnes: number,
  belowTwos: number,
): number {
  // Take the centre cell out of its own row's sum, and add up the eight neighbours.
  const sideOnes = rowOnes ^ cells
  const sideTwos = rowTwos & ~(cells & sideOnes)
  const ones = aboveOnes ^ belowOnes ^ sideOnes
  const carry = (aboveOnes & belowOnes) | ((aboveOnes ^ belowOnes) & sideOnes)
  const twos = aboveTwos ^ belowTwos ^ sideTwos
  const fours = (aboveTwos & belowTwos) | ((aboveTwos ^ belowTwos) & sideTwos)
  return (ones | cells) & (twos ^ carry) & ~fours
}
