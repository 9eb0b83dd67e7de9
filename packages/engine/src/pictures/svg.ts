import type { PatternData } from '../pattern/pattern'
import type { RuleContext } from '../rules/rule'
import { checkRange } from './checkStyle'
import { isSolid } from './geometry'
import { joinEdges } from './joinEdges'
import { pictureOf, type SvgOptions } from './picture'

const MAX_PIXELS = 2 ** 24

export function svgOf(
  pattern: PatternData,
  options: SvgOptions,
  families?: RuleContext['families'],
): string {
  const { width, height, colors = {}, look = {}, title = pattern.name } = options
  if (width !== undefined) checkRange("A picture's width", width, 1, MAX_PIXELS)
  if (height !== undefined) checkRange("A picture's height", height, 1, MAX_PIXELS)
  const { tree, grid } = pattern
  // A region and a look's colours go by where the cells are, so with those the cells stay.
  const whole = options.region || look.color ? tree : joinEdges(tree, grid)(tree)
  const { box, paths } = pictureOf({ ...pattern, tree: whole }, options, families)
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `${box.x} ${box.y} ${box.width} ${box.height}`,
    fill: colors.cell ?? 'currentColor',
    // Smoothed, rows would show seams. Sharp, a square under a pixel wide might not show at all.
    'shape-rendering': isSolid(look) && (width ?? 0) >= box.width ? 'crispEdges' : undefined,
    ...(title ? { role: 'img' } : { 'aria-hidden': true }),
  }
  const content = [
    title && element('title', {}, asText(title)),
    colors.background &&
      element('rect', {
        x: box.x || undefined,
        y: box.y || undefined,
        width: box.width,
        height: box.height,
        fill: colors.background,
      }),
    ...paths.map((path) => path.d && element('path', path)),
  ]
  return element('svg', root, content.filter(Boolean).join(''))
}

function element(name: string, attributes: object, content?: string): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${asText(value)}"`))
    .join('')
  return content === undefined ? `<${name}${written}/>` : `<${name}${written}>${content}</${name}>`
}

/** Markup's own characters become references, and those that XML forbids are dropped. */
const asText = (value: unknown): string =>
  String(value)
    .replace(/[\t\n\r]/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`)
