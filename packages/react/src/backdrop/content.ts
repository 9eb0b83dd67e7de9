import type { Rect } from '@engine/topology'
import { centreOf, type Size } from '../board/core/camera/camera'
import type { Projection } from '../input/corners'

/** A backdrop behind a long page looks no further than this. */
const MAX_TEXT_NODES = 200

/** The lines of text that lie over a backdrop, in its own CSS pixels. */
export function textOver(parent: Element, toPixel: Projection, size: Size): Rect[] {
  const walker = document.createTreeWalker(parent, NodeFilter.SHOW_TEXT)
  const range = new Range()
  const lines: Rect[] = []
  for (let count = 0; count < MAX_TEXT_NODES && walker.nextNode(); count++) {
    range.selectNodeContents(walker.currentNode)
    for (const box of range.getClientRects()) {
      const line = box.width && lineIn(box, toPixel)
      if (line && line.y + line.height >= 0 && line.y <= size.height) lines.push(line)
    }
  }
  return lines
}

/** The line that has a bounding box. Under a transform, the box spans some of each of its sides. */
function lineIn(box: Rect, toPixel: Projection): Rect {
  const centre = centreOf(box)
  const middle = toPixel(centre)
  const [across, down] = [
    toPixel({ x: box.x + box.width, y: centre.y }),
    toPixel({ x: centre.x, y: box.y + box.height }),
  ].map(({ x, y }) => ({ x: 2 * (x - middle.x), y: 2 * (y - middle.y) }))
  const [a, b, c, d] = [across.x, across.y, down.x, down.y].map(Math.abs)
  const [area, upright] = [Math.abs(across.x * down.y - across.y * down.x), a * d - b * c]
  // Near half a right angle, lines of any shape have the same box, so this takes all of that.
  const [width, height] =
    Math.abs(upright) < area / 50
      ? [a + c, b + d]
      : [a - c, d - b].map((side) => Math.abs((area * side) / upright))
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height }
}

/** Where a figure might stand clear of the text: the bands between its lines, and beside them all. */
export function openAreas(lines: Rect[], { width, height }: Size): Rect[] {
  const areas: Rect[] = []
  let [y, left, right] = [0, width, 0]
  for (const line of [...lines].sort((a, b) => a.y - b.y)) {
    areas.push({ x: 0, y, width, height: line.y - y })
    y = Math.max(y, line.y + line.height)
    left = Math.min(left, line.x)
    right = Math.max(right, line.x + line.width)
  }
  return [
    ...areas,
    { x: 0, y, width, height: height - y },
    { x: right, y: 0, width: width - right, height },
    { x: 0, y: 0, width: left, height },
  ]
}
