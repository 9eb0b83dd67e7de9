import { PatternPreview, type Pattern } from 'lifeboard'
import { parsePattern } from 'lifeboard/engine'
import { searchedSoup, type Find } from 'lifeboard/search'
import { useMemo, type ReactElement } from 'react'
import { Button } from '../shell/Button'
import { abbreviate, spell } from '../words'
import type { Hunt } from './hunt'
import { useOpenSoup } from './openSoup'
import { nameOfFind } from './table'

/** A small object is drawn in a square of this side, so that a block does not look as big as a pulsar. */
const LEAST_SIDE = 7

interface FindRowProps {
  hunt: Hunt
  find: Find
  isRarest: boolean
}

export function FindRow({ hunt, find, isRarest }: FindRowProps): ReactElement {
  const { apgcode, count, samples } = find
  const { rule } = hunt
  const name = nameOfFind(find)
  const open = useOpenSoup(hunt)
  const pattern = useMemo(() => ({ ...parsePattern(apgcode), rule }), [apgcode, rule])
  return (
    <Button
      data-rarest={isRarest}
      action={() => open(samples[0], `${name} is among its ash`, find)}
    >
      <Picture pattern={pattern} />
      <span className="facts">
        <span>{name}</span>
        <span className="hint">{apgcode}</span>
      </span>
      {isRarest && <span className="rarest">Rarest</span>}
      <span className="count">{count < 1e7 ? spell(count) : abbreviate(count)}</span>
    </Button>
  )
}

interface SoupRowProps {
  hunt: Hunt
  soup: number
  fate: string
}

export function SoupRow({ hunt, soup, fate }: SoupRowProps): ReactElement {
  const { seed, rule, symmetry } = hunt
  const open = useOpenSoup(hunt)
  const pattern = useMemo(
    () => searchedSoup({ seed, rule, symmetry, soup }),
    [seed, rule, symmetry, soup],
  )
  return (
    <Button action={() => open(soup, fate)}>
      <Picture pattern={pattern} />
      <span className="facts">
        <span>Soup {spell(soup)}</span>
        <span className="hint">{fate}</span>
      </span>
    </Button>
  )
}

function Picture({ pattern }: { pattern: Pattern }): ReactElement {
  const { width = 0, height = 0 } = pattern.bounds ?? {}
  const scale = Math.min(1, (Math.max(width, height) + 2) / (LEAST_SIDE + 2))
  return (
    <span className="picture" aria-hidden>
      <PatternPreview pattern={pattern} style={{ scale }} />
    </span>
  )
}
