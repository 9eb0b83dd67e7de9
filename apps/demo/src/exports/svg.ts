import type { Pattern } from 'lifeboard/engine'
import { checkPopulation, inkOf, layOut, paletteOf, type Inks } from './picture'

const MAX_SIDE = 2048
const MAX_POPULATION = 250_000

const hex = (color: number): string => `#${color.toString(16).padStart(6, '0')}`

/** Markup's own characters become references, and those that XML forbids are dropped. */
const asText = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/[<>&]/g, (char) => `&#${char.charCodeAt(0)};`)

/** One path for each colour, with a unit square for each cell. */
export function makeSvg(pattern: Pattern, inks: Inks): Blob {
  checkPopulation(pattern, MAX_POPULATION, 'SVG')
  const { region, width, height } = layOut(pattern.bounds, MAX_SIDE)
  const palette = paletteOf(inks)
  const paths = palette.map(() => '')
  for (const [x, y, state] of pattern.cells()) {
    paths[inkOf(state)] += `M${x - region.x} ${y - region.y}h1v1h-1z`
  }
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${region.width} ${region.height}" shape-rendering="crispEdges">`,
    pattern.name && `<title>${asText(pattern.name)}</title>`,
    `<rect width="100%" height="100%" fill="${hex(inks.dead)}"/>`,
    ...paths.map((path, ink) => path && `<path fill="${hex(palette[ink])}" d="${path}"/>`),
    '</svg>\n',
  ]
  return new Blob([lines.filter(Boolean).join('\n')], { type: 'image/svg+xml' })
}
