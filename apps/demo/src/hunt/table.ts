import { csvFormat } from 'd3-dsv'
import type { Find } from 'lifeboard/search'
import { spell } from '../words'
import type { Hunt } from './hunt'

/** A find's name, or else what its apgcode says of it. */
export function nameOfFind({ name, apgcode }: Find): string {
  if (name) return name
  const figure = spell(parseInt(apgcode.slice(2)))
  if (apgcode.startsWith('xs')) return `${figure}-cell still life`
  return `Period-${figure} ${apgcode.startsWith('xp') ? 'oscillator' : 'spaceship'}`
}

/** A row for each find, with all that is needed to make its soups again. */
export const csvOf = ({ rule, symmetry, seed, haul }: Hunt): string =>
  csvFormat(
    haul.objects.map((find) => ({
      apgcode: find.apgcode,
      name: nameOfFind(find),
      count: find.count,
      samples: find.samples.join(' '),
      soups: haul.soups,
      rule,
      symmetry,
      seed,
    })),
  )
