import type { Rect } from '../rect'
import type { Lattice } from './lattice'

/** The `aboutHub` of any lattice that has a `hubNear`. A box that is too small stays as it is. */
export function aboutHub(this: Required<Lattice>, box: Rect, quarterTurn: boolean): Rect {
  const hub = this.hubNear(box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2, quarterTurn)
  const across = Math.min(hub.x - box.x, box.x + box.width - 1 - hub.x)
  const down = Math.min(hub.y - box.y, box.y + box.height - 1 - hub.y)
  const about = { x: hub.x - across, y: hub.y - down, width: 2 * across + 1, height: 2 * down + 1 }
  return about.width > 0 && about.height > 0 ? about : box
}
