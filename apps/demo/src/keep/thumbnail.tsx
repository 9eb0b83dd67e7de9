import { PatternPreview, type Lattice, type Pattern } from 'lifeboard'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'

/** A silhouette needs no more of a rule than its lattice, and these are drawn with nothing to fetch. */
const STAND_INS: Record<Lattice, string> = { square: 'B3/S23', hexagonal: 'B2/S34H' }
/** Each hexagon is written out in full, while squares join into rows. */
const MAX_HEXAGONS = 1024

/** The pattern's silhouette as SVG text. `patternToSvg` would bring every family of rules with it. */
export function thumbnailOf(pattern: Pattern, lattice: Lattice): string {
  const rule = STAND_INS[pattern.population > MAX_HEXAGONS ? 'square' : lattice]
  const holder = document.createElement('div')
  const root = createRoot(holder)
  flushSync(() =>
    root.render(
      <PatternPreview
        pattern={{ ...pattern, name: undefined, rule, ruleFile: undefined }}
        colors={{ cell: 'black' }}
        look={{ color: () => 'black' }}
        // A lone cell of a wide pattern would be too fine to see.
        stroke="black"
        strokeWidth="0.5%"
      />,
    ),
  )
  const svg = new XMLSerializer().serializeToString(holder.children[0])
  root.unmount()
  return svg
}
