import type { Point } from '@engine/topology'
import { colorCommands } from './colorCommands'
import { ORIGIN, type Annotation, type AnnotationStyle, type Script } from './script'
import { zoomOf, type Commands, type Words } from './words'

const PLAIN = { alpha: 1, from: 0, to: Infinity, fade: 0, velocity: ORIGIN, angle: 0 }
const MAX_SIZE = 128

/** The commands for labels, arrows and polygons, and for colours. */
export function annotationCommands(script: Script): Commands {
  const styles: Record<'LABEL' | 'ARROW' | 'POLY', AnnotationStyle> = {
    LABEL: { ...PLAIN, size: 18 },
    ARROW: { ...PLAIN, size: 2, head: 0.2 },
    POLY: { ...PLAIN, size: 2 },
  }

  const settings = (name: keyof typeof styles, style = styles[name]): Commands => ({
    [`${name}SIZE`](words) {
      style.size = words.number(1, MAX_SIZE)
      if (name === 'LABEL') style.fixedSize = Boolean(words.take('FIXED'))
      if (name === 'ARROW') style.head = words.number(0, 1)
    },
    [`${name}ALPHA`]: (words) => (style.alpha = words.number(0, 1)),
    [`${name}T`](words) {
      if (words.take('ALL')) return Object.assign(style, { from: 0, to: Infinity, fade: 0 })
      const from = words.integer(0)
      Object.assign(style, { from, to: words.integer(from), fade: words.integer(0) })
    },
    [`${name}ANGLE`](words) {
      style.angle = words.number(0, 360)
      style.fixedAngle = Boolean(words.take('FIXED'))
    },
    [`${name}TRACK`]: (words) => (style.velocity = words.take('FIXED') ? ORIGIN : words.point()),
  })

  function add(
    words: Words,
    kind: Annotation['kind'],
    style: AnnotationStyle,
    corners?: number,
  ): void {
    const numbers: number[] = []
    while (words.atNumber) numbers.push(words.number())
    const zoom = zoomOf(numbers.pop() ?? 0) ?? words.refuse()
    const count = numbers.length / 2
    if (corners ? count !== corners : count < 2 || count % 1) words.refuse()
    const points = Array.from({ length: count }, (_, index): Point => ({
      x: numbers[2 * index],
      y: numbers[2 * index + 1],
    }))
    const fixed = Boolean(words.take('FIXED'))
    const text = kind === 'label' ? words.text() : undefined
    script.annotations.push({ ...style, kind, points, zoom, fixed, text })
  }

  return {
    ...settings('LABEL'),
    ...settings('ARROW'),
    ...settings('POLY'),
    LABEL: (words) => add(words, 'label', styles.LABEL, 1),
    ARROW: (words) => add(words, 'arrow', styles.ARROW, 2),
    POLYLINE: (words) => add(words, 'line', styles.POLY),
    POLYFILL: (words) => add(words, 'fill', styles.POLY),
    ...colorCommands(script, styles),
  }
}
