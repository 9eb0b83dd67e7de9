import { CellWriter, transformWithin, translate, type Transform } from '@engine/pattern'
import type { Point } from '@engine/topology'
import type { Clip } from './script'

/** All of a script's RLE together. It is read on the main thread. */
export const MAX_CELLS = 2 ** 22
const MAX_SIDE = 2 ** 30

/** Each turns or mirrors cells about the cell 0, 0. */
export const TURNS = {
  IDENTITY: [],
  FLIP: ['flip-horizontal', 'flip-vertical'],
  FLIPX: ['flip-horizontal'],
  FLIPY: ['flip-vertical'],
  SWAPXY: ['rotate-right', 'flip-horizontal'],
  SWAPXYFLIP: ['rotate-right', 'flip-vertical'],
  RCW: ['rotate-right'],
  RCCW: ['rotate-left'],
} satisfies Record<string, Transform[]>

/** Reads a script's RLE for a rule of so many states. It gives nothing for what it cannot read exactly. */
export function clipReader(states: number, onMark: () => void): (rle: string) => Clip | undefined {
  let cells = 0
  return (rle) => {
    const writer = new CellWriter()
    const data = rle.replace(/!$/, '')
    let [x, y, width, read] = [0, 0, 0, 0]
    for (const [item, count, symbol] of data.matchAll(/(\d*)([bo.$]|[p-y]?[A-X])/gy)) {
      const [length, written] = [Number(count || 1), stateOf(symbol)]
      // A two-state pattern has more only as History or Super, whose odd states are alive.
      const state = states === 2 ? written & 1 : written
      if (state !== written) onMark()
      if (state) cells += length
      if (state >= states || cells > MAX_CELLS || Math.max(x, y) + length > MAX_SIDE) return
      writer.run(x, y, length, state)
      ;[x, y] = symbol === '$' ? [0, y + length] : [x + length, y]
      width = Math.max(width, x)
      read += item.length
    }
    if (!width || read < data.length) return
    return { tree: writer.finish(), box: { x: 0, y: 0, width, height: y + 1 } }
  }
}

function stateOf(symbol: string): number {
  if (!/[A-X]/.test(symbol)) return Number(symbol === 'o')
  const high = symbol.length > 1 ? symbol.charCodeAt(0) - 'o'.charCodeAt(0) : 0
  return 24 * high + symbol.charCodeAt(symbol.length - 1) - '@'.charCodeAt(0)
}

export const shifted = ({ tree, box }: Clip, { x, y }: Point): Clip => ({
  tree: translate(tree, x, y),
  box: { ...box, x: box.x + x, y: box.y + y },
})

export function turned({ tree, box }: Clip, transform: Transform): Clip {
  const { x, y, width, height } = box
  const [mirrorX, mirrorY] = [1 - x - width, 1 - y - height]
  const boxes = {
    'flip-horizontal': { ...box, x: mirrorX },
    'flip-vertical': { ...box, y: mirrorY },
    'rotate-right': { x: mirrorY, y: x, width: height, height: width },
    'rotate-left': { x: y, y: mirrorX, width: height, height: width },
  }
  return {
    tree: transformWithin(tree, { x: 0, y: 0, width: 1, height: 1 }, transform),
    box: boxes[transform],
  }
}
