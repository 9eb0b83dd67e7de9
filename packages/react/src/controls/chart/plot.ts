import uPlot from 'uplot'
import 'uplot/dist/uPlot.min.css'
import { abbreviate, spell } from '../words'

const HEIGHT = 170
/** These read well on a light ground and on a dark one, so a change of theme needs no redraw. */
const COLORS = { line: '#6d72f6', area: '#6d72f626', grid: '#80808026', text: '#7c8291' }

const axis = (size: number, space: number): uPlot.Axis => ({
  size,
  space,
  stroke: COLORS.text,
  font: '11px Inter, system-ui, sans-serif',
  grid: { stroke: COLORS.grid, width: 1 },
  ticks: { show: false },
  values: (_, ticks) =>
    ticks.map((tick) => (Number.isInteger(tick) ? (tick < 1e4 ? spell : abbreviate)(tick) : null)),
})

/** An empty chart that keeps to the element's width, until it is destroyed. */
export function createPlot(element: HTMLElement): uPlot {
  const observer = new ResizeObserver(() =>
    plot.setSize({ width: element.clientWidth, height: HEIGHT }),
  )
  const options: uPlot.Options = {
    width: element.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: {
      // The axis keeps a width that doubles can divide, even at the last generation.
      x: { time: false, range: (_, min, max) => [min, Math.max(max, min + 10, min * 1.01)] },
      y: { range: (_, __, max) => [0, Math.max(10, max * 1.1)] },
    },
    axes: [axis(24, 60), axis(50, 30)],
    series: [{}, { stroke: COLORS.line, fill: COLORS.area, width: 1.5, points: { show: false } }],
    hooks: { destroy: [() => observer.disconnect()] },
  }
  const plot = new uPlot(options, undefined, element)
  observer.observe(element)
  return plot
}
