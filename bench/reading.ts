import { formatPattern, randomSoup } from '@lifeboard/engine'
import { lifeboard, written, type Contestant } from './contestants'
import { fixedTime, row, time, type Row } from './figures'

const LINE_LENGTH = 70
const SIZE = 30e6

/** An RLE of about 30 MB, with one cell in so many alive, and its population. */
function scattered(oneIn: number): { text: string; population: number } {
  // A cell takes a count of about so many digits, and two letters.
  const side = Math.round(Math.sqrt((SIZE / (Math.log10(oneIn) + 2.3)) * oneIn))
  const lines = [`x = ${side}, y = ${side}, rule = B3/S23`]
  let [line, population, seed] = ['', 0, 1]
  const put = (count: number, tag: string): void => {
    const run = count === 0 ? '' : `${count > 1 ? count : ''}${tag}`
    if (line.length + run.length <= LINE_LENGTH) line += run
    else {
      lines.push(line)
      line = run
    }
  }
  for (let x = 0, y = 0; ; x++, population++) {
    seed = (seed * 48_271) % (2 ** 31 - 1)
    const place = x + Math.floor(-oneIn * Math.log(seed / 2 ** 31))
    const rows = Math.floor(place / side)
    if ((y += rows) >= side) return { text: [...lines, `${line}!\n`].join('\n'), population }
    put(rows, '$')
    put((place % side) - (rows ? 0 : x), 'b')
    put(1, 'o')
    x = place % side
  }
}

function reader(name: string, make: () => { text: string; population: number }): Contestant {
  let cells: number | undefined
  const work = written(name, undefined, () => {
    const { text, population } = make()
    cells = population
    return text
  })
  return lifeboard(work, { expected: async () => cells })
}

export function reading(): Row[] {
  const name = 'Reading a 30 MB RLE'
  const dense = reader(name, () => {
    const soup = randomSoup({ width: 6400, height: 6400, seed: 1 })
    return { text: formatPattern(soup), population: soup.population }
  })
  return [
    row(name, time(dense), '3 seconds', fixedTime(3000), { within: 1 }),
    ...[1e2, 1e3, 1e4, 1e6].map((oneIn) => {
      const work = `${name}, one cell in ${oneIn.toLocaleString('en-US')}`
      const sparse = reader(work, () => scattered(oneIn))
      return row(work, time(sparse), 'a dense one', time(dense), { within: 2 })
    }),
  ]
}
